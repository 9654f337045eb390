// Changes a name in a table's replay code, whose layout is in the manual's page on formats.

const longestInVersionOne = 24;

/**
 * @param {string} link that ends in a replay code
 * @param {number} seat
 * @param {string} name
 */
export function renameInReplay(link, seat, name) {
  return link.replace(/(\d+)-([\w-]+)$/, (_, version, code) => {
    const bytes = [...atob(code.replaceAll("-", "+").replaceAll("_", "/"))].map((byte) => byte.charCodeAt(0));
    let longest = 0;
    let at = 2;
    // Each seat has a face, the length of its name, and the name.
    for (let i = 0; i < (bytes[0] ?? 0); i++, at += 2 + (bytes[at] ?? 0)) {
      const fresh = new TextEncoder().encode(name);
      if (i === seat) bytes.splice(at, 1 + (bytes[at] ?? 0), fresh.length, ...fresh);
      longest = Math.max(longest, bytes[at] ?? 0);
    }
    // After the seats comes twice the number of hands in a match, plus a bit for the pool rule.
    const isMatch = (bytes[at - 1] ?? 0) > 1;
    const packed = btoa(String.fromCharCode(...bytes))
      .replaceAll("+", "-")
      .replaceAll("/", "_")
      .replaceAll("=", "");
    return `${version > 2 ? version : isMatch || longest > longestInVersionOne ? 2 : 1}-${packed}`;
  });
}

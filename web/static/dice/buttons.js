// What a die's button does to the box. buttons.go does the same without a script.

// A piece is a [label], a repeat's sign, a separator, a comment's sign, or a word.
const pieces = /\[[^\]]*\]?|^\s*(?:[/.!]r\w*\s+)?\d+#|[;；#]|\p{Script=Han}+|[^\s[;；#\p{Script=Han}]+/gu;
const notation =
  /[dkp][hl]|df?|k|r[ro]?|x|!p|(?:f|m[ia]|min|max)[\d<>=]|(?:min|max|floor|ceil|round|abs)\(|[^\p{L}]/giu;
const awaitsDice = /(?:(?:^|[\d\s])x|^[/.!]r|^[/.!]roll|[;；]|\b(?:if|then|else)|\s=)$/i;
const endsOpen = /[-+*/({,<>=#]$/;

/**
 * Finds the words or the comment at the end, before which a die must go.
 * @param {string} text
 */
function labelStart(text) {
  let [start, afterValue, previousEnd] = [text.length, false, 0];
  for (const { 0: piece, index = 0 } of text.matchAll(pieces)) {
    if (piece === "#") return Math.min(start, previousEnd);
    if ([";", "；", "then", "else"].includes(piece)) {
      [start, afterValue] = [text.length, false];
    } else if (piece[0] !== "[") {
      if (afterValue && piece.replace(notation, "")) start = Math.min(start, previousEnd);
      else afterValue = !endsOpen.test(piece) && !awaitsDice.test(piece);
    }
    previousEnd = index + piece.length;
  }
  return start;
}

/**
 * @param {string} typed
 * @param {string} sides "" for the Clear button
 */
export function addDie(typed, sides) {
  if (!sides) return "";
  const start = labelStart(typed);
  const [text, label] = [typed.slice(0, start).trim(), typed.slice(start)];
  const same = text.match(new RegExp(`^(|.*[+;#]\\s*|\\d+x\\s+|[/.!]r(?:oll)?\\s*)(\\d{0,4})d${sides}$`, "i"));
  if (same) return `${same[1]}${Number(same[2] || 1) + 1}d${sides}${label}`;
  if (awaitsDice.test(text)) return `${text} 1d${sides}${label}`;
  return `${text}${text === "" || endsOpen.test(text) ? "" : "+"}1d${sides}${label}`;
}

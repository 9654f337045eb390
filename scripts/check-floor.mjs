// Checks the styles and scripts against the oldest browsers that must work, by MDN's compatibility data.
// Newer CSS goes inside @supports, and a script reaches a newer member only through `?.` or `in`.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as css from "css-tree";

const { api, css: styles, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const floor = { safari_ios: 15, chrome: 88, firefox: 140 };

// Without these a page looks plainer, and works the same.
const harmless = new Set([
  ...["accent-color", "color-scheme", "cursor", "overflow-anchor", "overscroll-behavior", "resize"],
  ...["overflow-wrap: anywhere", "print-color-adjust", "scrollbar-color", "text-wrap", "user-select"],
  ...[":backdrop", ":focus-visible", "@page", "appearance", "font-family", "forced-color-adjust"],
]);

/** Whether each of the oldest browsers has a feature. One that the data does not know passes. */
function isOldEnough(feature, prefix) {
  const works = (support, version) =>
    support.prefix === prefix &&
    !support.flags &&
    parseFloat(String(support.version_added).replace("≤", "")) <= version;
  const support = feature?.__compat?.support;
  return (
    !support || Object.entries(floor).every(([name, version]) => [support[name]].flat().some((s) => works(s, version)))
  );
}

function* newInDeclaration({ property, value }, block) {
  const feature = styles.properties[property];
  const prefixed = block?.children.some((other) => other.property === `-webkit-${property}`);
  if (!isOldEnough(feature) && !prefixed) yield property;
  // The data marks align-* keywords as new for their use outside grids, which we do not need.
  const parts = value.children?.toArray() ?? [];
  for (const { type, name } of parts) {
    if (type === "Identifier" && !property.includes("align-") && isOldEnough(feature) && !isOldEnough(feature?.[name]))
      yield `${property}: ${name}`;
  }
  if (property === "content" && parts.some((part) => part.type === "Operator")) yield "content with an alternative";
  if (property === "text-decoration" && parts.length > 1) yield "text-decoration with several values";
}

function* newInNode(node, block) {
  const { type, name, unit } = node;
  if (type === "Declaration") yield* newInDeclaration(node, block);
  if (type === "Atrule" && !isOldEnough(styles["at-rules"][name])) yield `@${name}`;
  if (type === "Feature" && !isOldEnough(styles["at-rules"].media[name])) yield `@media (${name})`;
  if (type === "FeatureRange" || type === "NestingSelector") yield type;
  if (type.startsWith("Pseudo") && !isOldEnough(styles.selectors[name])) yield `:${name}`;
  if (type === "Function" && !isOldEnough(styles.types[name] ?? styles.types.color[name])) yield `${name}()`;
  if (type === "Dimension" && /^(cq|[sld]v|r?lh$)/.test(unit)) yield unit;
}

function newInStyles(source) {
  const found = [];
  css.walk(css.parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    for (const name of newInNode(node, this.block)) found.push([node.loc.start.line, name]);
  });
  return found;
}

/** A script's text does not say what a member belongs to, so these are all that pages commonly hold. */
function newMembers() {
  const common =
    /^(Document|DocumentFragment|Element|Node|Window|Navigator|Crypto|URL|URLSearchParams|FormData|AbortSignal|(Submit|Keyboard|Mouse)?Event|HTML(Form|Input|Button|Dialog|TextArea|Select|Anchor)?Element)$/;
  const owners = [
    ...Object.keys(api)
      .filter((name) => common.test(name))
      .map((name) => api[name]),
  ];
  owners.push(
    api.AbortController,
    ...["JSON", "Array", "String", "Object", "Map", "Set", "Promise"].map((name) => javascript.builtins[name]),
  );
  const members = owners.flatMap(Object.entries).map(([name, feature]) => [name.replace(/_static$/, ""), feature]);
  const old = new Set(members.filter(([, feature]) => isOldEnough(feature)).map(([name]) => name));
  return new Set(members.map(([name]) => name).filter((name) => !old.has(name)));
}

function newInScript(source, members) {
  return source.split("\n").flatMap((line, at) => {
    const code = line.replace(/^\s*(\/\/|\/?\*).*/, "");
    const names = [...code.matchAll(/\.(\w+)\b(?!\?\.)|\b(structuredClone|submitter)\b(?!\?\.)/g)].map(
      (match) => match[1] ?? match[2],
    );
    const used = names.filter(
      (name) => (members.has(name) || name === "structuredClone") && !source.includes(`"${name}" in `),
    );
    return [...used, ...(code.match(/:has\(|:popover-open|\(\?<[=!]/g) ?? [])].map((name) => [at + 1, name]);
  });
}

const members = newMembers();
for (const name of readdirSync("web/static", { recursive: true }).filter((name) =>
  /(?<!bundle)\.(css|js)$/.test(name),
)) {
  const source = readFileSync(`web/static/${name}`, "utf8");
  for (const [line, feature] of name.endsWith(".css") ? newInStyles(source) : newInScript(source, members)) {
    if (harmless.has(feature) || harmless.has(feature.split(": ")[0]) || feature.startsWith(":-")) continue;
    console.error(`web/static/${name}:${line}: ${feature} is newer than the oldest browsers`);
    process.exitCode = 1;
  }
}

// Sends along the kept tables that the text names in braces, so that tables on the shelf can name each other.
import { all } from "../keep/store.js";

// The server's dieInName, in internal/tables, must find the same.
const dieInName = / ?[([【] ?\d*d[\d%f][^()]{0,80}[)\]】]$|^\d*d\d+ | \d*d\d+$/g;

/** @param {string} name */
const plain = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[#*_:\s]+/g, " ")
    .trim()
    .replace(dieInName, "");

/** @param {string} text */
const headingsOf = (text) =>
  text
    .split("\n")
    .filter((line) => /^\s*[#＃](?!\d)|[(（]\d*d\d+[)）]\W*$/i.test(line))
    .map(plain);

/** @param {string} text */
const namesIn = (text) => [...text.matchAll(/[{｛](?:an? )?([^{}｛｝#]+)/gi)].map((match) => plain(match[1]));

document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  if (!formData.has("text")) return;
  const own = String(formData.get("text")).replaceAll("\r\n", "\n");
  const items = all("table");
  const kept = items.map(({ name, text }) => (headingsOf(text).length > 0 ? text : `# ${name}\n${text}`));
  const brought = formData.getAll("with").map(String);
  // Someone else's link means the tables that came with it.
  const others = items.some(({ text }) => text === own) ? [...kept, ...brought] : [...brought, ...kept];
  const headings = others.map(headingsOf);
  const [known, wanted] = [new Set(headingsOf(own)), new Set(namesIn(own))];
  formData.delete("with");
  for (const name of wanted) {
    const at = known.has(name) ? -1 : headings.findIndex((names) => names.includes(name));
    if (at < 0) continue;
    formData.append("with", others[at]);
    for (const heading of headings[at]) known.add(heading);
    for (const next of namesIn(others[at])) wanted.add(next);
  }
});

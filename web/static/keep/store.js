// The shelf in localStorage. Each item has a key of its own, so two tabs never write over each other's.
// docs/formats.md has the format.
import { part, showProblemFor } from "../site/page.js";

const version = 1;
const prefix = "archdemon.shelf.item.";
const noticeMs = 10_000;
// Within these, the server can always export it.
const mostItems = 5000;
const mostBytes = 6 << 20;

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string} kind
 * @property {string} name
 * @property {string} text
 * @property {string} [binder]
 * @property {string} [family] the second list of names
 * @property {string} [link] the path that gives a result again
 * @property {string} [kept] when
 * @property {Content} [earlier] what it held before it was last edited
 * @typedef {{text: string, family?: string}} Content
 */

/** @type {Record<string, string>} */
const words = Object.assign(
  {},
  ...[...document.querySelectorAll("#keep-words, #shelf-words")].map((script) => JSON.parse(script.textContent ?? "")),
);

/**
 * @param {string} phrase
 * @param {Record<string, string | number>} values
 */
export const say = (phrase, values = {}) => words[phrase].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} path */
export const urlOf = (path) => words.base + path;

export function isBlocked() {
  try {
    return localStorage.length < 0;
  } catch {
    return true;
  }
}

const keys = () => (isBlocked() ? [] : Object.keys(localStorage).filter((key) => key.startsWith(prefix)));

/**
 * @param {string} id
 * @returns {Item | undefined} nothing for one that is gone, damaged or from a newer version
 */
export function find(id) {
  try {
    const { version: written, ...item } = JSON.parse(localStorage.getItem(prefix + id) ?? "");
    const isWhole = [item.kind, item.name, item.text].every((member) => typeof member === "string");
    return written === version && isWhole ? { ...item, id } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} [kind] */
export function all(kind) {
  return keys()
    .flatMap((key) => find(key.slice(prefix.length)) ?? [])
    .filter((item) => !kind || item.kind === kind);
}

/** @param {Item[]} opened what all() gave. The others are left as they are. */
export const countUnreadable = (opened) => keys().length - opened.length;

/**
 * @param {Content} a
 * @param {Content} b
 */
export const isSame = (a, b) => a.text === b.text && (a.family ?? "") === (b.family ?? "");

function isOverfull() {
  const stored = keys().map((key) => localStorage.getItem(key) ?? "");
  const mayBe = 3 * stored.reduce((letters, value) => letters + value.length, 0) > mostBytes;
  return stored.length > mostItems || (mayBe && new Blob(stored).size > mostBytes);
}

/**
 * Stores all of some items, or none of them and says why.
 * @param {Item[]} items
 */
export function put(items) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const { id, ...item } of items) {
      const before = localStorage.getItem(prefix + id);
      localStorage.setItem(prefix + id, JSON.stringify({ version, ...item }));
      replaced.push([prefix + id, before]);
    }
    if (isOverfull()) throw new RangeError("the shelf is full");
    return true;
  } catch {
    for (const [key, before] of replaced) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    showProblemFor(say(isBlocked() ? "blocked" : "full"), noticeMs);
    return false;
  }
}

/** @param {string} id */
export const remove = (id) => localStorage.removeItem(prefix + id);

/** @param {() => void} task runs when another tab has changed the shelf, or may have while this page was away */
export function onChange(task) {
  let timer = 0;
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith("archdemon.shelf.")) return;
    clearTimeout(timer);
    timer = setTimeout(task, 50);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && task());
}

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** @param {Item[]} items */
export const byName = (items) => items.sort((a, b) => collator.compare(a.name, b.name));

/** @param {Item[]} items */
export const bindersOf = (items) =>
  [...new Set(items.map(({ binder }) => binder ?? ""))].filter(Boolean).sort(collator.compare);

/** @param {Item} item opens in its own tool, which finds a text by its id, however long it is */
export function addressOf({ id, kind, text, link = "" }) {
  if (kind === "roll") return urlOf(`/dice?expr=${encodeURIComponent(text)}`);
  if (kind === "character") return urlOf(`/character?code=${encodeURIComponent(text)}`);
  const page = { table: "/lists", names: "/names", deck: "/deck", story: "/story/edit" }[kind];
  if (page) return urlOf(`${page}#kept=${id}`);
  return /^\/\w+\?/.test(link) ? urlOf(link) : "";
}

/**
 * Fills in an item's name and binder, and saves each as it is typed.
 * @param {HTMLElement} slip
 * @param {Item} item
 * @param {(item: Item) => void} changed
 */
export function editLabels(slip, item, changed) {
  part(slip, "datalist").append(...bindersOf(all()).map((binder) => new Option(binder)));
  for (const label of /** @type {const} */ (["name", "binder"])) {
    const field = /** @type {HTMLInputElement} */ (part(slip, `[data-label=${label}]`));
    field.value = item[label] ?? "";
    field.addEventListener("input", () => {
      // Read afresh, since another tab may have changed the rest.
      const stored = find(item.id);
      if (!stored) return;
      const next = { ...stored, [label]: field.value.trim() || (label === "name" ? item.name : "") };
      if (put([next])) changed(next);
    });
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      part(slip, "[data-slip=done]").click();
    });
  }
}

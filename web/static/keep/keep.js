// A tool's Keep buttons and racks. A kept text or character that is on show follows its edits.
import { replaceText } from "../site/drafts.js";
import { sendQuietly } from "../site/live.js";
import { announce, newID, part, parts, reveal, showProblemFor } from "../site/page.js";
import { addressOf, all, byName, editLabels, find, isSame, onChange, put, say } from "./store.js";
import { noteEdit, undoneTo } from "./trail.js";

const noticeMs = 8000;
const mostInRack = 24;
const longestName = 40;

/**
 * @typedef {import("./store.js").Item} Item
 * @typedef {import("./store.js").Content} Content
 */

/** @type {Map<string, {first: Item, last: Item, offeredName: string}>} by kind, the item on show: as it was opened, and as this page last saved it */
const ties = new Map();

/** Back undoes a character's edit on the sheet alone, since it may only be passing by. The next edit is the kept one's again. */
let undone = undoneTo(parts(document, "[data-keep=character]")[0]?.dataset.text);

/** @param {string} ids parted by spaces */
const fieldsOf = (ids = "") =>
  ids
    .split(" ")
    .filter(Boolean)
    .map((id) => /** @type {HTMLInputElement} */ (part(document, `#${id}`)));

/**
 * @param {HTMLElement} button
 * @returns {Content}
 */
function contentOf(button) {
  const [text, family] = fieldsOf(button.dataset.from);
  return { text: text?.value ?? button.dataset.text ?? "", family: family?.value };
}

/** @param {Content} content */
const linesOf = ({ text, family = "" }) =>
  `${text}\n${family}`
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/**
 * Tells an edit from another text that was pasted in its place: most of the old lines are still there.
 * @param {Content} before
 * @param {Content} after
 */
function isEditOf(before, after) {
  const [old, fresh] = [linesOf(before), new Set(linesOf(after))];
  return 2 * old.filter((line) => fresh.has(line)).length >= old.length;
}

/** @param {Content} content */
function nameFor(content) {
  const lines = linesOf(content);
  const title = lines.find((line) => /^title\s*[:：]/i.test(line)) ?? lines[0];
  const name = title.replace(/^(#+|\*|title\s*[:：])\s*|\s*[(（]\d*d\d+[)）]$/gi, "") || title;
  return [...name].slice(0, longestName).join("");
}

/**
 * @param {HTMLElement} button
 * @param {Item} item
 */
const tie = (button, item, first = item) =>
  ties.set(item.kind, { first, last: item, offeredName: button.dataset.name ?? "" });

/** @param {HTMLElement} button shows what has become of a kept item */
function saveEdit(button) {
  const { keep: kind = "", name = "", from, edit } = button.dataset;
  const [tied, content] = [ties.get(kind), contentOf(button)];
  const stored = tied && find(tied.last.id);
  if (!tied || !stored || !(from ? isEditOf(tied.last, content) : edit !== undefined)) return void ties.delete(kind);
  const isOvertaken = !isSame(stored, tied.last);
  const next = { ...stored, ...content, earlier: { text: tied.first.text, family: tied.first.family } };
  if (name && stored.name === tied.offeredName) next.name = name;
  if (isOvertaken) Object.assign(next, { id: newID(), name: `${next.name} (2)` });
  if (!put([next])) return void ties.delete(kind);
  tie(button, next, tied.first);
  if (!from) noteEdit({ id: next.id, from: tied.last.text, to: next.text, name });
  if (isOvertaken) showProblemFor(say("forked", { name: stored.name }), noticeMs);
  else if (from) announce(say("updated", { name: next.name }));
}

/**
 * @param {HTMLElement} button
 * @param {Item[]} items
 */
function follow(button, items) {
  const [kind, content] = [button.dataset.keep ?? "", contentOf(button)];
  // A result is never edited, and a page may show two.
  if (kind === "result") ties.delete(kind);
  if (undone && content.text !== undone.shown) {
    if ("edit" in button.dataset && !ties.has(kind))
      ties.set(kind, { first: undone.item, last: undone.item, offeredName: undone.offeredName });
    undone = undefined;
  }
  const last = ties.get(kind)?.last;
  if (!last || !isSame(last, content) || !find(last.id)) {
    const twin = items.find((item) => item.kind === kind && isSame(item, content));
    // Two characters may well come to the same code, but an edit belongs to the one that was edited.
    if (twin && !(last && "edit" in button.dataset)) tie(button, twin);
    else saveEdit(button);
  }
  const item = find(ties.get(kind)?.last.id ?? "");
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = item ? say("kept_as", { name: item.name }) : button.dataset.label;
  button.toggleAttribute("data-is-kept", Boolean(item));
}

function refresh() {
  const items = all();
  for (const button of parts(document, "[data-keep]")) follow(button, items);
  for (const rack of parts(document, "[data-rack]")) fill(rack);
}

/** @param {HTMLElement} rack gets the newest of its kind */
function fill(rack) {
  const newest = all(rack.dataset.rack).sort((a, b) => (b.kept ?? "").localeCompare(a.kept ?? ""));
  const items = byName(newest.slice(0, mostInRack));
  // Links that are replaced under a finger would lose its tap.
  const shown = JSON.stringify(items.map((item) => [item.name, addressOf(item)]));
  if (rack.dataset.shown === shown) return;
  const links = items.map((item) => {
    const link = Object.assign(document.createElement("a"), {
      className: "pill",
      dir: "auto",
      href: addressOf(item),
      textContent: item.name,
    });
    link.dataset.item = item.id;
    return link;
  });
  rack.replaceChildren(part(rack, ".rack-title"), ...links);
  rack.hidden = links.length === 0;
  rack.dataset.shown = shown;
}

/** @param {HTMLElement} button */
function keep(button) {
  const { keep: kind = "", name, link } = button.dataset;
  follow(button, all());
  const content = contentOf(button);
  if (linesOf(content).length === 0) return showProblemFor(say("empty"), noticeMs);
  if (!ties.has(kind)) {
    const item = {
      id: newID(),
      kind,
      name: name || nameFor(content),
      ...content,
      link: link || undefined,
      kept: new Date().toISOString(),
    };
    if (!put([item])) return;
    tie(button, item);
  }
  openSlip(button);
  refresh();
}

/** @param {HTMLElement} button */
function openSlip(button) {
  const tied = ties.get(button.dataset.keep ?? "");
  const item = tied && find(tied.last.id);
  if (!item) return;
  document.querySelector(".keep-slip")?.remove();
  const { content } = /** @type {HTMLTemplateElement} */ (part(document, "#keep-slip"));
  const slip = /** @type {HTMLElement} */ (part(content, "div").cloneNode(true));
  const close = () => {
    slip.remove();
    button.focus();
  };
  editLabels(slip, item, refresh);
  part(slip, "[data-slip=done]").addEventListener("click", close);
  const both = part(slip, "[data-slip=both]");
  both.hidden = isSame(tied.first, item);
  both.addEventListener("click", () => {
    if (put([{ ...tied.first, id: newID() }])) tie(button, item);
    refresh();
    close();
  });
  button.parentElement?.after(slip);
  slip.tabIndex = -1;
  slip.focus({ preventScroll: true });
  reveal(slip);
  announce(say("kept_as", { name: item.name }));
}

/**
 * Puts a kept text in the page's fields. What they held can be brought back, unless the shelf has it.
 * @param {HTMLElement} rack
 * @param {Item} item
 */
function bring(rack, item) {
  const { into, press = "" } = rack.dataset;
  const fields = fieldsOf(into);
  const isSafe = all(item.kind).some((other) => isSame(other, { text: fields[0].value, family: fields[1]?.value }));
  for (const [i, field] of fields.entries()) replaceText(field, [item.text, item.family][i] ?? "", isSafe);
  fields[0].closest("details")?.setAttribute("open", "");
  ties.set(item.kind, { first: item, last: item, offeredName: "" });
  const button = () => /** @type {HTMLButtonElement} */ (part(document, `#${press}`));
  if (button().form?.matches("[data-live]")) sendQuietly(() => [button().form, button()]);
  else button().click();
}

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("[data-keep]")) return keep(target);
  const rack = /** @type {HTMLElement | null} */ (target.closest("[data-rack]"));
  const item = find(target.dataset.item ?? "");
  if (!rack?.dataset.into || !item || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  bring(rack, item);
});

document.addEventListener("change", ({ target }) => target instanceof HTMLTextAreaElement && refresh());
document.addEventListener("swapped", refresh);
addEventListener("pagehide", refresh);
onChange(refresh);
refresh();

const asked = find(new URLSearchParams(location.hash.slice(1)).get("kept") ?? "");
const home = parts(document, "[data-rack]").find(({ dataset }) => dataset.into && dataset.rack === asked?.kind);
if (asked && home) {
  // A reload must not bring it again, over what has been typed since.
  history.replaceState(null, "", location.pathname + location.search);
  bring(home, asked);
}

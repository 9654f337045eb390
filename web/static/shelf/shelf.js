// Lists the shelf, and renames, files and deletes what is on it.
import {
  addressOf,
  all,
  bindersOf,
  byName,
  countUnreadable,
  editLabels,
  find,
  isBlocked,
  onChange,
  put,
  remove,
  say,
} from "../keep/store.js";
import { announce, part, parts, recall, remember } from "../site/page.js";
import { settle } from "../site/presses.js";
import { offerBackups, showLastExport } from "./backup.js";

/** @typedef {import("../keep/store.js").Item} Item */

const longestGist = 120;
const longestShown = 3000;
const inNoBinder = " "; // a binder's name is trimmed
const search = /** @type {HTMLInputElement} */ (part(document, "#search"));
const binders = /** @type {HTMLSelectElement} */ (part(document, "#binder"));

/** @type {Item[]} what this tab has deleted, oldest first. It has left localStorage, so that deleting makes room. */
const deleted = JSON.parse(recall("sessionStorage", "shelf.deleted") || "[]");

/** @param {string} id of a template */
const copyOf = (id) =>
  /** @type {HTMLElement} */ (
    /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content.children[0].cloneNode(true)
  );

/**
 * @param {HTMLElement} row
 * @param {Item} item
 */
function describe(row, item) {
  const [link, gist, button] = row.children;
  link.textContent = item.name;
  if (addressOf(item)) link.setAttribute("href", addressOf(item));
  const start = item.kind === "character" ? "" : (item.text || item.family || "").slice(0, longestGist);
  gist.textContent = start
    .trim()
    .replace(/^#.*\n/, "")
    .replace(/\s*\n\s*/g, " · ");
  if (item.binder) gist.prepend(Object.assign(document.createElement("b"), { textContent: item.binder }));
  button.setAttribute("aria-label", `${button.textContent}: ${item.name}`);
  row.dataset.item = item.id;
  return row;
}

/** @param {Item} item */
function isWanted({ name, binder, text, family }) {
  const typed = search.value.trim().toLowerCase();
  const isInBinder = !binders.value || (binder || inNoBinder) === binders.value;
  return isInBinder && (!typed || [name, binder, text, family].join("\n").toLowerCase().includes(typed));
}

/** @param {Item[]} items */
function offerBinders(items) {
  const [chosen, names] = [binders.value, bindersOf(items)];
  binders.replaceChildren(
    new Option(say("all_binders"), ""),
    ...names.map((name) => new Option(name, name, false, name === chosen)),
    new Option(say("no_binder"), inNoBinder, false, chosen === inNoBinder && names.length > 0),
  );
  binders.hidden = names.length === 0;
}

/** @param {string} [focusOn] the id of an item */
function show(focusOn) {
  const items = all();
  offerBinders(items);
  const wanted = byName(items.filter(isWanted));
  for (const section of parts(document, "[data-kind]")) {
    const rows = wanted
      .filter(({ kind }) => kind === section.dataset.kind)
      .map((item) => describe(copyOf("shelf-row"), item));
    part(section, "ul").replaceChildren(...rows);
    part(section, "h2 small").textContent = String(rows.length);
    section.hidden = rows.length === 0;
  }
  const count = countUnreadable(items);
  const trouble = isBlocked() ? say("blocked") : count > 0 ? say("unreadable", { count }) : "";
  Object.assign(part(document, "#shelf-trouble"), { textContent: trouble, hidden: !trouble });
  part(document, "#shelf-empty").hidden = items.length > 0;
  for (const needsItems of parts(document, "#shelf-filters, #export, #last-export"))
    needsItems.hidden = items.length === 0;
  part(document, "#shelf-no-match").hidden = wanted.length > 0 || items.length === 0;
  showLastExport();
  showUndo();
  if (focusOn) parts(document, `[data-item="${focusOn}"] > button`)[0]?.focus();
}

function showUndo() {
  const last = deleted[deleted.length - 1];
  remember("sessionStorage", "shelf.deleted", last ? JSON.stringify(deleted) : "");
  part(document, "#shelf-undo").hidden = !last;
  part(document, "#shelf-undo span").textContent = last ? say("deleted", { name: last.name }) : "";
}

/** @param {string} id */
function deleteItem(id) {
  const item = find(id);
  if (item) deleted.push(item);
  remove(id);
  show();
  announce(part(document, "#shelf-undo span").textContent ?? "");
  part(document, "#undo").focus({ preventScroll: true });
  settle(part(document, "#shelf-undo"));
}

/** @param {string} id */
function swapWithEarlier(id) {
  const item = find(id);
  if (item?.earlier) {
    const { text, family } = item.earlier;
    put([{ ...item, text, family, earlier: { text: item.text, family: item.family } }]);
  }
  show(id);
}

/** @param {HTMLElement} row */
function toggleSlip(row) {
  const [item, wasOpen] = [find(row.dataset.item ?? ""), row.querySelector(".keep-slip")];
  document.querySelector(".keep-slip")?.remove();
  document.querySelector(".shelves [aria-expanded=true]")?.setAttribute("aria-expanded", "false");
  if (!item || wasOpen) return show(item?.id);
  const slip = copyOf("shelf-slip");
  const whole = [item.text, item.family].filter(Boolean).join("\n\n");
  editLabels(slip, item, (next) => describe(row, next));
  part(slip, ".kept-text").textContent = whole.length > longestShown ? `${whole.slice(0, longestShown)}…` : whole;
  part(slip, "[data-slip=copy]").dataset.copy = whole;
  part(slip, "[data-slip=earlier]").hidden = !item.earlier;
  for (const [name, act] of Object.entries({ earlier: swapWithEarlier, delete: deleteItem, done: show }))
    part(slip, `[data-slip=${name}]`).addEventListener("click", () => act(item.id));
  part(row, "button").setAttribute("aria-expanded", "true");
  row.append(slip);
}

part(document, ".shelves").addEventListener("click", (event) => {
  const { parentElement: row } = /** @type {HTMLElement} */ (event.target).closest("[aria-expanded]") ?? {};
  if (row && event.detail < 2) toggleSlip(row);
});

part(document, "#undo").addEventListener("click", () => {
  const item = deleted[deleted.length - 1];
  if (!put([item])) return;
  deleted.pop();
  show(item.id);
  announce(say("restored", { name: item.name }));
  settle(part(document, "#shelf-undo"));
});

for (const filter of [search, binders]) filter.addEventListener("input", () => show());
// An open slip is being typed in, and closing it shows the news.
onChange(() => document.querySelector(".keep-slip") ?? show());
offerBackups(show);
show();

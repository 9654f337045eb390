// Keeps what is typed or ticked in any form, in this browser, until its writer clears it.
//
// data-draft, on a field or around it, names what the draft belongs to: by default the page's path, and "off"
// for none. A field that is sent as it changes has a draft only if it is given such a name.
// data-brought marks a field that the link filled in, and data-kept a hidden one that goes with the text.
// data-own marks one that no link fills in, so that its draft is always on show.
import { howReached, parts, placeOf, recall, remember, showProblemFor, wordsFor } from "./page.js";

const version = 1;
const mostEarlier = 9;
const noticeMs = 8000;

/**
 * @typedef {HTMLInputElement} Field or a textarea or a select, which are alike in all that matters here
 * @typedef {{version: number, value: string, place: string, earlier: string[]}} Draft
 */

/** @type {Map<string, Draft>} by key, the drafts on show. They outlast a swap even where nothing can be stored. */
const shown = new Map();
/** @type {WeakMap<Field, string>} each field's value when it was last seen */
const seen = new WeakMap();
/** @type {Map<string, {key: string, value: string}>} by name, the fields of the form that was sent last */
let sent = new Map();
let sentFile = false;
let hasWarned = document.cookie.includes("no_drafts=");

/** @param {Element} field */
const scopeOf = (field) =>
  field.closest("[data-draft]")?.getAttribute("data-draft") ?? location.pathname.replace(/\/$/, "");
/** @param {Field} field */
const nameOf = ({ type, id, name, value }) => ({ radio: name, checkbox: `${name}=${value}` })[type] ?? (id || name);
/** @param {Field} field */
const keyOf = (field) => `draft.${scopeOf(field)} ${nameOf(field)}`;
/** @param {Field} field */
const isText = (field) => field.matches("textarea, [data-kept]");

/** @param {Iterable<Element>} elements */
function drafted(elements) {
  const typed = "textarea, select, [data-kept], input:not([type=hidden], [type=file])";
  return /** @type {Field[]} */ (
    [...elements].filter(
      (field) =>
        field.matches(`[name]:is(${typed})`) &&
        (!field.hasAttribute("data-send") || field.closest("[data-draft]")) &&
        scopeOf(field) !== "off",
    )
  );
}

/** @param {ParentNode} parent */
const fieldsIn = (parent) => drafted(parts(parent, "[name]"));
/** @param {Field} field is a whole row of radio buttons */
const rowOf = (field) =>
  fieldsIn(field.closest("fieldset, form") ?? /** @type {ParentNode} */ (field.getRootNode())).filter(
    ({ name }) => name === field.name,
  );

/** @param {Field} field */
function read(field) {
  if (field.type === "radio") return rowOf(field).find(({ checked }) => checked)?.value ?? "";
  return field.type === "checkbox" ? String(field.checked) : field.value;
}

/**
 * @param {Field} field
 * @param {string} value
 */
function write(field, value) {
  if (field.type === "radio") field.checked ||= field.value === value;
  else if (field.type === "checkbox") field.checked = value === "true";
  else if (!(field instanceof HTMLSelectElement) || [...field.options].some((option) => option.value === value))
    field.value = value;
}

/**
 * @param {string} key
 * @returns {Draft | undefined}
 */
function load(key) {
  const draft = JSON.parse(recall("localStorage", key) || "{}");
  return draft.version === version ? draft : undefined;
}

/** @param {string} key */
function forget(key) {
  shown.delete(key);
  remember("localStorage", key, "");
}

/**
 * The texts that a box has held, newest first. One that this page has not seen was typed in another tab, or before a link.
 * @param {Field} field
 * @param {string[]} displaced
 */
function earlierIn(field, displaced = []) {
  const key = keyOf(field);
  const stored = load(key) ?? shown.get(key);
  const unseen = stored && stored.value !== shown.get(key)?.value ? [stored.value] : [];
  const texts = field.matches("textarea") ? [...displaced, ...unseen, ...(stored?.earlier ?? [])] : [];
  return [...new Set(texts)].filter((text) => text.trim() && text !== field.value).slice(0, mostEarlier);
}

/** @param {Field} field */
function save(field, earlier = earlierIn(field)) {
  const key = keyOf(field);
  const draft = { version, value: read(field), place: placeOf(), earlier };
  seen.set(field, draft.value);
  shown.set(key, draft);
  const isCleared = !draft.value && earlier.length === 0 && (isText(field) || !field.defaultValue);
  if (!remember("localStorage", key, isCleared ? "" : JSON.stringify(draft))) warnOnce();
  offerEarlier(field);
}

function warnOnce() {
  if (hasWarned) return;
  hasWarned = true;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is newer than the oldest browsers
  document.cookie = "no_drafts=1; path=/; samesite=lax";
  showProblemFor(wordsFor("noDrafts"), noticeMs);
}

/** @param {Field} field gets a button below it, which goes round the texts that something else took the place of */
function offerEarlier(field) {
  const offered = field.nextElementSibling?.closest(".bring-back");
  if (earlierIn(field).length === 0) return offered?.remove();
  if (offered) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "bring-back",
    textContent: wordsFor("bringBack"),
  });
  button.addEventListener("click", (event) => {
    if (event.detail > 1) return;
    const [back = field.value, ...rest] = earlierIn(field);
    const present = field.value;
    field.value = back;
    save(field, present.trim() ? [...rest, present] : rest);
  });
  field.after(button);
}

/**
 * Puts another text in a field.
 * @param {Field} field
 * @param {string} text
 * @param {boolean} isSafe the present text is kept elsewhere, and need not be offered back
 */
export function replaceText(field, text, isSafe) {
  const present = field.value;
  field.value = text;
  save(field, earlierIn(field, isSafe ? [] : [present]));
}

/** @param {Field} field */
function restore(field) {
  const key = keyOf(field);
  const draft = shown.get(key) ?? load(key);
  const query = new URLSearchParams(location.search);
  const isInLink = drafted(field.form?.elements ?? []).some(({ name }) => query.has(name));
  const isBrought = field.hasAttribute("data-brought") || (isInLink && !field.hasAttribute("data-own"));
  if (!draft) return;
  if (isBrought && !shown.has(key) && !(howReached() !== "link" && draft.place === placeOf()))
    return offerEarlier(field);
  const differs = read(field) !== draft.value;
  write(field, draft.value);
  shown.set(key, draft);
  offerEarlier(field);
  if (differs && !field.matches("[type=radio], [type=hidden]")) field.closest("details")?.setAttribute("open", "");
}

/** @param {Field[]} fields */
function see(fields) {
  for (const field of fields) seen.set(field, read(field));
}

/** @param {Field[]} fields may have been filled in by a script, with no event */
function saveChanged(fields) {
  for (const field of fields) if (seen.has(field) && seen.get(field) !== read(field)) save(field);
}

/** @param {Field[]} fields */
function forgetAll(fields) {
  for (const field of fields) {
    forget(keyOf(field));
    seen.delete(field);
  }
}

/** @param {HTMLFormElement} form has opened what it asked for, so a code that is marked data-once has done its job */
export function noteOpened(form) {
  forgetAll(drafted(parts(form, "[data-once]")));
}

/** @param {HTMLFormElement} form is about to be sent */
export function noteSent(form) {
  const fields = drafted(form.elements);
  saveChanged(fields);
  sent = new Map(fields.map((field) => [nameOf(field), { key: keyOf(field), value: read(field) }]));
  sentFile = [...form.elements].some((field) => field instanceof HTMLInputElement && field.files?.length);
}

/**
 * The server has the last word on what was sent to it. All else that was typed moves to the fresh fields.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
export function carryDrafts(old, fresh) {
  const before = new Map(fieldsIn(old).map((field) => [nameOf(field), field]));
  const fields = fieldsIn(fresh);
  for (const field of fields) {
    const [asSent, was, key] = [sent.get(nameOf(field)), before.get(nameOf(field)), keyOf(field)];
    if (!asSent || !was) {
      if (!was || shown.has(key)) restore(field);
      continue;
    }
    const isTypedSince = read(was) !== asSent.value;
    if (isTypedSince) write(field, read(was));
    if (isTypedSince) save(field);
    else if (isText(field) && read(field) !== asSent.value)
      save(field, earlierIn(field, sentFile ? [asSent.value] : []));
    else if (read(field) !== asSent.value) forget(key);
    offerEarlier(field);
  }
  // What the form was about has become something else, such as a character with a new code.
  const keys = new Set(fieldsIn(document).map(keyOf));
  for (const [name, { key }] of sent) if (before.has(name) && !keys.has(key)) forget(key);
  see(fields);
}

document.addEventListener("input", (event) => {
  for (const field of drafted([/** @type {Element} */ (event.target)])) save(field);
});
document.addEventListener("reset", (event) =>
  forgetAll(drafted(/** @type {HTMLFormElement} */ (event.target).elements)),
);
addEventListener("pagehide", () => {
  saveChanged(fieldsIn(document));
  // A swap may have given the page a new address since they were typed.
  for (const [key, { value }] of shown) {
    const stored = load(key);
    if (stored?.value === value) remember("localStorage", key, JSON.stringify({ ...stored, place: placeOf() }));
  }
});

// A page that answers a plain POST holds the newest text already.
if (!("posted" in document.documentElement.dataset)) fieldsIn(document).forEach(restore);
see(fieldsIn(document));

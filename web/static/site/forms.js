// Sends a form as one request that counts exactly once, and puts the part of the page that it changed in place.
import { deliver } from "./delivery.js";
import { carryDrafts, noteOpened, noteSent } from "./drafts.js";
import {
  howReached,
  newID,
  part,
  parts,
  placeOf,
  recall,
  remember,
  showProblem,
  showProblemFor,
  wordsFor,
} from "./page.js";
import { buttonOf, settle, settleMs } from "./presses.js";

const noticeMs = 5000;
const state = document.documentElement.dataset;

/**
 * @typedef {(fresh: HTMLElement, form: HTMLFormElement) => unknown} Show
 * @typedef {import("./delivery.js").Press} Press
 * @typedef {object} Sending
 * @property {Press} press
 * @property {HTMLFormElement} form
 * @property {HTMLElement | null} [button]
 * @property {boolean} [quiet] nobody pressed: the page follows a field that changed
 * @property {string} [resumes] the selector of the sendForms that takes it up after a reload
 */

/** @type {(Sending & {unwanted: AbortController, since: number}) | null} the request that is out, or being shown */
let current = null;
/** @type {(() => void) | null} what waits for it */
let next = null;

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null | undefined} button
 * @returns {Press}
 */
export function pressOf(form, button) {
  // Attributes, because a field named "action" or "method" hides the form's property.
  const setting = (/** @type {string} */ name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const url = new URL(setting("action") ?? "", location.href);
  const body = setting("enctype") === "multipart/form-data" ? new FormData(form) : fieldsOf(form);
  if (button instanceof HTMLButtonElement && button.name) body.set(button.name, button.value);
  const id = newID();
  if (setting("method") === "post") return { url: url.href, body, id };
  url.search = String(body);
  return { url: url.href, id };
}

/** @param {Sending | null} sending */
function mark(sending) {
  for (const old of parts(document, "[data-sending], main")) {
    old.removeAttribute("data-sending");
    old.removeAttribute("aria-busy");
  }
  // A reload sends a posted press again. A file is too much to keep, and its form's text is a draft.
  const { press, button, resumes } = sending ?? {};
  const isKept = resumes && press?.body instanceof URLSearchParams;
  const kept = { ...press, body: String(press?.body), resumes, place: placeOf(), button: button?.id };
  remember("sessionStorage", "press", isKept ? JSON.stringify(kept) : "");
  if (!press) return void delete state.busy;
  state.busy = press.url;
  button?.setAttribute("data-sending", "");
  part(document, "main").setAttribute("aria-busy", "true");
}

/**
 * Sends one request at a time. A posted one may have changed something, so nothing overtakes it.
 * @param {Sending} sending
 * @param {Show} show
 */
export async function send(sending, show) {
  const { press, form, button, quiet } = sending;
  if (current?.press.body) {
    if (quiet) return;
    if (button && button !== current.button) showProblemFor(wordsFor("stillSending"), noticeMs);
    else if (button && performance.now() - current.since > settleMs) showProblemFor(wordsFor("countsOnce"), noticeMs);
    return;
  }
  if (current?.press.url === press.url && !press.body) return;
  current?.unwanted.abort();
  const own = { ...sending, unwanted: new AbortController(), since: performance.now() };
  current = own;
  mark(own);
  if (button) showProblem("");
  noteSent(form);
  // A refused file must not come again with the next press.
  for (const field of form.elements) if (field instanceof HTMLInputElement && field.type === "file") field.value = "";

  const answer = await deliver(press, own.unwanted.signal);
  if (!answer) return;
  mark(null);
  if (press.loads && answer.status < 400) noteOpened(form);
  if (answer.location) return leave(() => location.assign(answer.location ?? ""));
  if (press.loads && !press.body) return leave(() => location.assign(press.url));
  if (press.loads && press.body && answer.status !== 413) return leave(() => postPlainly(press));
  try {
    if (!answer.fragment) showProblem(wordsFor("refused").replace("#", String(answer.status)));
    else if (answer.fragment.id === "problem")
      part(document, "#problem").replaceChildren(...answer.fragment.childNodes);
    else show(answer.fragment, form);
  } finally {
    current = null;
  }
  if (button && !quiet) settle(button);
  const waiting = next;
  next = null;
  waiting?.();
}

/** @param {() => void} go loads another page. Until that comes, or is given up, the press is still on its way. */
function leave(go) {
  const button = current?.button;
  const stay = () => {
    current = null;
    button?.removeAttribute("data-sending");
  };
  button?.setAttribute("data-sending", "");
  addEventListener("pagehide", stay, { once: true });
  setTimeout(stay, 4000);
  go();
}

/** @param {Press} press was refused with a whole page, which only a plain form can show */
function postPlainly({ url, body = new URLSearchParams() }) {
  const form = Object.assign(document.createElement("form"), { method: "post", action: url, hidden: true });
  for (const [name, value] of body)
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.append(form);
  HTMLFormElement.prototype.submit.call(form);
}

/** @param {() => void} task runs once no posted request is out. A later one takes its place. */
export function whenFree(task) {
  if (current?.press.body) next = task;
  else task();
}

/**
 * Replaces the element that has the fragment's id. What was typed or opened in it stays, and the focus
 * goes to the same control, or else to the fallback.
 * @param {HTMLElement} fragment
 * @param {string} fallback a selector
 */
export function swapIn(fragment, fallback) {
  const old = part(document, `#${fragment.id}`);
  const active = document.activeElement ?? document.body;
  // Safari does not focus a button that is clicked.
  const focused = active.matches("body, [tabindex='-1']:not(button)") ? (current?.button ?? active) : active;
  for (const { id } of parts(old, "details[id][open]")) fragment.querySelector(`#${id}`)?.setAttribute("open", "");
  old.replaceWith(fragment);
  carryDrafts(old, fragment);
  // A quiet swap mostly leaves the controls as they were. data-moves-on says that this one does not.
  if (!current?.quiet || fragment.hasAttribute("data-moves-on")) settle(fragment);
  if (focused !== document.body && !old.contains(focused))
    return /** @type {HTMLElement} */ (focused).focus({ preventScroll: true });
  const twin = parts(fragment, ":is(button, input, select, textarea)[id]:enabled").find(
    ({ id, offsetParent }) => id === focused.id && offsetParent,
  );
  (twin ?? parts(fragment, fallback)[0] ?? fragment).focus({ preventScroll: true });
  if (twin && "selectionStart" in focused)
    keepCaret(/** @type {HTMLInputElement} */ (focused), /** @type {HTMLInputElement} */ (twin));
}

/**
 * @param {HTMLInputElement} from
 * @param {HTMLInputElement} to
 */
function keepCaret(from, to) {
  if (from.selectionStart !== null) to.setSelectionRange(from.selectionStart, from.selectionEnd);
  // A number box has no caret to set, but a new value puts it at the end.
  else if (to.type === "number") for (const value of ["", to.value]) to.value = value;
  to.scrollTop = from.scrollTop;
}

/**
 * Sends each matching form without a page load, unless its button is marked data-load.
 * With no way to show a fragment, it sends them in order to load the page that they lead to.
 * @param {string} selector
 * @param {Show} [show]
 */
export function sendForms(selector, show) {
  const loads = !show;
  const start = (/** @type {Sending} */ sending) => send({ ...sending, resumes: selector }, show ?? (() => {}));
  // The window hears last, so it gets what nothing else has taken.
  (loads ? window : document).addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const button = buttonOf(/** @type {SubmitEvent} */ (event));
    if (event.defaultPrevented || !form.matches(selector)) return;
    if (button?.hasAttribute(loads ? "data-download" : "data-load")) return button && loads && settle(button);
    event.preventDefault();
    start({ press: { ...pressOf(form, button), loads }, form, button });
  });
  const kept = JSON.parse(recall("sessionStorage", "press") || "{}");
  if (kept.resumes !== selector || kept.place !== placeOf()) return;
  const body = new URLSearchParams(kept.body);
  // Whoever left the page gave the press up, unless it is a move, which can count only for its own round.
  if (howReached() !== "again" && !body.has("round")) return mark(null);
  const button = /** @type {HTMLButtonElement | null} */ (document.getElementById(kept.button));
  const form = button?.form ?? document.createElement("form");
  start({ press: { url: kept.url, id: kept.id, loads, body }, form, button });
}

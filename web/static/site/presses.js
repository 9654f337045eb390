// Tells a press that was meant from the second half of a double tap, or of a double key press.
import { parts } from "./page.js";

/** Longer than a double tap, and shorter than it takes to see something new and act on it. */
export const settleMs = 350;
const fingerPx = 24;

/** @type {HTMLButtonElement | null} */
let clicked = null;
let spot = { x: Number.NaN, y: Number.NaN };
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {Element} element takes no presses for a moment */
export function settle(element) {
  clearTimeout(timers.get(element));
  element.classList.add("settling");
  timers.set(
    element,
    setTimeout(() => element.classList.remove("settling"), settleMs),
  );
}

/**
 * The button that sent a form. Older Safari does not say, or says wrongly, but every press is also a click.
 * @param {SubmitEvent} event
 */
export function buttonOf(event) {
  if (clicked?.form === event.target) return clicked;
  return "submitter" in event ? /** @type {HTMLButtonElement | null} */ (event.submitter) : null;
}

/** @param {MouseEvent} event may land on anything at all, since an answer can move the page under the finger */
function isSecondHalf({ detail, clientX, clientY }) {
  return (
    detail > 0 &&
    Math.hypot(clientX - spot.x, clientY - spot.y) < fingerPx &&
    document.querySelector(".settling") !== null
  );
}

/** @param {MouseEvent} event comes for keys too, which CSS cannot stop */
function checkClick(event) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest(".settling") || isSecondHalf(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  if (event.detail > 0) spot = { x: event.clientX, y: event.clientY };
  clicked = target.closest("button");
  setTimeout(() => {
    clicked = null;
  });
}

/** @param {MouseEvent} event has fallen through what is settling, and must not take the focus from it */
function keepFocus(event) {
  const target = /** @type {Element} */ (event.target);
  if (target.querySelector(".settling") || isSecondHalf(event)) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function checkEnter(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key !== "Enter" || event.isComposing || target.matches("textarea")) return;
  // A form with several actions names the one that each of its fields belongs to.
  const own = target.matches("input") && target.closest("[data-enter]")?.getAttribute("data-enter");
  if (own || event.repeat) event.preventDefault();
  if (own && !event.repeat) document.getElementById(own)?.click();
}

/** Whoever types or ticks has seen the page. */
function endSettling() {
  for (const element of parts(document, ".settling")) element.classList.remove("settling");
}

addEventListener("click", checkClick, true);
addEventListener("mousedown", keepFocus, true);
addEventListener("keydown", checkEnter, true);
addEventListener("input", endSettling, true);
// Only a page that was reached from another of ours can get the second half of a press.
for (const main of parts(document, "[data-arrived]")) {
  if (document.referrer.startsWith(location.origin)) settle(main);
  main.removeAttribute("data-arrived");
}

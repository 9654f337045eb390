// Turns the game's forms into one request a move, with no page load.

import { runCountdown } from "./countdown.js";
import { announceNews, fetchFragment, fieldsOf, part, parts, swapIn } from "./fragment.js";
import { playOut } from "./playout.js";

const settleMs = 350;

const table = () => part(document, "#game");

/**
 * @param {string} url
 * @param {URLSearchParams} [form]
 */
async function act(url, form) {
  const asked = table();
  if (asked.hasAttribute("aria-busy")) return;
  asked.setAttribute("aria-busy", "true");
  const game = await fetchFragment(url, form);
  asked.removeAttribute("aria-busy");
  if (game) await show(game);
}

/** @param {HTMLElement} game */
async function show(game) {
  if (game.querySelector(".playout")) {
    const result = /** @type {HTMLElement} */ (game.cloneNode(true));
    part(result, ".playout").remove();
    const finished = playOut(game);
    swapIn(game, "#skip");
    settle(game);
    await finished;
    return show(result);
  }
  swapIn(game, "#stay, #headline");
  settle(game);
  startClock(game);
  announceNews(parts(game, ".verdict")[0] ?? game);
}

/**
 * Keeps taps off new buttons for a moment. On a fast network, the second half of
 * a double tap would land on them.
 * @param {HTMLElement} game
 */
function settle(game) {
  game.classList.add("settling");
  setTimeout(() => game.classList.remove("settling"), settleMs);
}

/** @param {HTMLElement} game */
function startClock(game) {
  for (const countdown of parts(game, ".countdown")) {
    const form = /** @type {HTMLFormElement} */ (countdown.closest("form"));
    runCountdown(countdown, () => act(new URL(`timeout?${fieldsOf(form)}`, form.action).href));
  }
}

/** @param {SubmitEvent} event */
function sendForm(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // Without submitter (Safari before 15.4), the plain form still says which button it was.
  if (!form.hasAttribute("data-fragment") || !(event.submitter instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const fields = fieldsOf(form);
  if (event.submitter.name) fields.set(event.submitter.name, event.submitter.value);
  act(form.action, fields);
}

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !table().contains(document.activeElement)) return;
  // A held key must not play round after round.
  if (event.repeat) {
    if (event.key === "Enter") event.preventDefault();
    return;
  }
  const key = event.key.toUpperCase();
  parts(table(), "[aria-keyshortcuts]")
    .find((button) => button.getAttribute("aria-keyshortcuts") === key)
    ?.click();
}

document.addEventListener("submit", sendForm);
document.addEventListener("keydown", pressShortcut);
// Back can bring this page out of the browser's memory, with a game that has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (table().querySelector(".playout")) show(/** @type {HTMLElement} */ (table().cloneNode(true)));
else startClock(table());

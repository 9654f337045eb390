// Turns the game's forms into one request a move, with no page load.

import { announceNews, fieldsOf, part, parts, send, sendForms, swapIn } from "../site/forms.js";
import { runCountdown } from "./countdown.js";
import { playOut } from "./playout.js";

const settleMs = 350;

const table = () => part(document, "#game");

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
    runCountdown(countdown, () => send([new URL(`timeout?${fieldsOf(form)}`, form.action).href], show));
  }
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

sendForms("[data-fragment]", show);
document.addEventListener("keydown", pressShortcut);
// Back can bring this page out of the browser's memory, with a game that has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (table().querySelector(".playout")) show(/** @type {HTMLElement} */ (table().cloneNode(true)));
else startClock(table());

// Turns the game's forms into one request a move, with no page load.
import "../site/copy.js";
import { fieldsOf, send, sendForms, swapIn } from "../site/forms.js";
import { announceNews, part, parts, reveal, setAddress } from "../site/page.js";
import { runCountdown } from "./countdown.js";
import { playOut } from "./playout.js";

const table = () => part(document, "#game");

/** @param {HTMLElement} game */
async function show(game) {
  if (game.hasAttribute("data-plays-out")) {
    game.removeAttribute("data-plays-out");
    const result = /** @type {HTMLElement} */ (game.cloneNode(true));
    part(result, ".playout").remove();
    const finished = playOut(game);
    swapIn(game, "#skip");
    revealTable(game);
    await finished;
    return show(result);
  }
  swapIn(game, "#stay, #headline");
  revealTable(game);
  startClock(game);
  announceNews(parts(game, ".verdict")[0] ?? game);
}

/** @param {HTMLElement} game has its seats in view afterwards, and its buttons too if they fit */
function revealTable(game) {
  reveal(part(game, ".choices, .playout, .verdict"), 1);
  reveal(part(game, ".seats"));
}

/** @param {HTMLElement} game */
function startClock(game) {
  for (const countdown of parts(game, ".countdown")) {
    const form = /** @type {HTMLFormElement} */ (countdown.closest("form"));
    const url = new URL(`timeout?${fieldsOf(form)}`, form.action).href;
    runCountdown(countdown, form, () => send({ press: { url }, form }, show));
  }
}

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  const isHere = document.activeElement === document.body || table().contains(document.activeElement);
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !isHere) return;
  const key = event.key.toUpperCase();
  parts(table(), "[aria-keyshortcuts]")
    .find((button) => button.getAttribute("aria-keyshortcuts") === key)
    ?.click();
}

sendForms("[data-fragment]", show);
// The drawer holds the options for every Play button, so it follows this one.
document.addEventListener("click", (event) => {
  if (/** @type {Element} */ (event.target).id !== "try-coach") return;
  const radio = Object.assign(part(document, "#options [name=coach][value=true]"), { checked: true });
  radio.dispatchEvent(new Event("input", { bubbles: true }));
});
document.addEventListener("keydown", pressShortcut);
// Back can bring this page out of the browser's memory, with a game that has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// A note in the address is for this once.
if (location.search) setAddress(location.pathname, "replaceState");

if (table().hasAttribute("data-plays-out")) show(/** @type {HTMLElement} */ (table().cloneNode(true)));
else startClock(table());

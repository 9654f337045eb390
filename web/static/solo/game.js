// Turns the game's forms into one request a move, with no page load.
import { hang, sound, turned } from "../cards/suspense.js";
import { fieldsOf, send, sendForms, swapIn } from "../site/forms.js";
import { announceNews, part, parts, reveal, setAddress } from "../site/page.js";
import { runCountdown } from "./countdown.js";
import { playOut, riskOn } from "./playout.js";

const kioskField = new URLSearchParams(location.search).get("kiosk");
const kiosk = kioskField ? `kiosk=${encodeURIComponent(kioskField)}` : "";

const table = () => part(document, "#game");

/** @param {HTMLElement} game is the server's answer */
async function show(game) {
  const old = table();
  const { hand, round } = game.dataset;
  if (game.hasAttribute("data-over")) return showEnd(game);
  const isSameHand = old.dataset.game === game.dataset.game && old.dataset.hand === hand;
  const risk = isSameHand && Number(round) > Number(old.dataset.round) ? riskOn(old) : 0;
  if (risk && !(await holdStill(old, risk))) return;
  present(game);
  if (!isSameHand || round !== old.dataset.round) turned(part(game, ".stage"), risk);
}

/**
 * Keeps the old table on show while its next card hangs. The new one's timer starts only afterwards.
 * @param {HTMLElement} game
 * @param {number} risk
 * @returns {Promise<boolean>} false if another game has taken its place meanwhile
 */
async function holdStill(game, risk) {
  game.classList.add("waiting");
  game.addEventListener("click", (event) => event.preventDefault());
  await hang(part(game, ".stage"), risk);
  return game.isConnected;
}

/** @param {HTMLElement} game */
async function showEnd(game) {
  if (!game.hasAttribute("data-plays-out")) return present(game);
  game.removeAttribute("data-plays-out");
  const result = /** @type {HTMLElement} */ (game.cloneNode(true));
  part(result, ".playout").remove();
  const finished = playOut(game);
  swapIn(game, "#skip");
  revealTable(game);
  await finished;
  if (!game.isConnected) return;
  present(result);
  if (result.querySelector("[data-won]")) sound("win");
  else if (result.querySelector(".tally")) sound("lose");
}

/** @param {HTMLElement} game */
function present(game) {
  swapIn(game, "#stay, #headline");
  revealTable(game);
  startClock(game);
  announceNews(parts(game, ".verdict")[0] ?? game);
}

/** @param {HTMLElement} game has its seats in view afterwards, and its buttons too if they fit */
function revealTable(game) {
  reveal(part(game, ".choices, .playout, .verdict"), 1);
  for (const next of parts(game, "#next")) if (next.offsetParent) reveal(next);
  reveal(parts(game, ".banner")[0] ?? part(game, ".seats"));
}

/** @param {HTMLElement} game */
function startClock(game) {
  for (const countdown of parts(game, ".countdown")) {
    const form = /** @type {HTMLFormElement} */ (countdown.closest("form"));
    const card = String(fieldsOf(form));
    const url = new URL(`timeout?${card}${kiosk && `&${kiosk}`}`, form.action).href;
    runCountdown(countdown, form, card, () => send({ press: { url }, form }, show));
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
  if (/** @type {Element} */ (event.target).id !== "try-coach" || !document.querySelector("#options .options")) return;
  const radio = Object.assign(part(document, "#options [name=coach][value=true]"), { checked: true });
  radio.dispatchEvent(new Event("input", { bubbles: true }));
});
document.addEventListener("keydown", pressShortcut);
// Back can bring this page out of the browser's memory, with a game that has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// A note in the address is for this once.
if (location.search) setAddress(location.pathname + (kiosk && `?${kiosk}`), "replaceState");

if (table().hasAttribute("data-plays-out")) showEnd(/** @type {HTMLElement} */ (table().cloneNode(true)));
else startClock(table());

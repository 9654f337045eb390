// Asks for the odds as their boxes change, and keeps ticked cards ticked meanwhile.
import { sendQuietly } from "../site/live.js";
import { part, parts } from "../site/page.js";

const typingPauseMs = 400;
const askOdds = () => sendQuietly(() => [/** @type {HTMLFormElement} */ (part(document, "#deck-odds"))]);

let pause = 0;
document.addEventListener("input", (event) => {
  const { name, value, type, form } = /** @type {HTMLInputElement} */ (event.target);
  clearTimeout(pause);
  if (form?.id !== "deck-odds") return;
  if (type !== "number") askOdds();
  else if (value !== "" || name.startsWith("at_most")) pause = setTimeout(askOdds, typingPauseMs);
});

/** Drafts, or an action that overtook the question, can leave the boxes ahead of the answer. */
function followBoxes() {
  const boxes = /** @type {HTMLInputElement[]} */ (parts(document, "#deck-odds [type=number]"));
  const menus = /** @type {HTMLSelectElement[]} */ (parts(document, "#deck-odds select"));
  const served = (/** @type {HTMLSelectElement} */ menu) =>
    menu.querySelector("[selected]")?.getAttribute("value") ?? "";
  if (
    boxes.some((box) => box.value && box.value !== box.defaultValue) ||
    menus.some((menu) => menu.value !== served(menu))
  )
    askOdds();
}

document.addEventListener("swapped", (event) => {
  const deck = /** @type {HTMLElement} */ (event.target);
  const old = /** @type {CustomEvent<HTMLElement>} */ (event).detail;
  // After an action, a ticked card may lie somewhere else.
  if (deck.dataset.turn === old.dataset.turn) {
    for (const { id } of parts(old, "[name=card]:checked")) Object.assign(part(deck, `#${id}`), { checked: true });
  }
  if (deck.dataset.note === "built") {
    part(deck, "#deck-deal").focus();
    scrollTo({ top: 0 });
  }
  followBoxes();
});

// The cookie holds only a hash of its deck's list, which may well be the draft in the box.
const resume = /** @type {HTMLButtonElement | null} */ (document.querySelector("#deck-resume"));
const draft = /** @type {HTMLTextAreaElement} */ (part(document, "#list"));
if (resume && draft.value && !location.hash.includes("kept=")) sendQuietly(() => [resume.form, resume]);
else followBoxes();

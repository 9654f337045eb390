// Sound, buzz, the mute button and the pace of a risky card. Browsers allow no sound before a tap or a key.
import { parts, recall, remember } from "../site/page.js";
import { perform } from "./sounds.js";

let isMuted = false;
/** @type {AudioContext | undefined} */
let speaker;

/**
 * Plays a sound with its buzz, unless muted.
 * @param {import("./sounds.js").Name} name
 * @param {number} [amount] the coins to count, or a heartbeat's risk in percent
 */
export function sound(name, amount) {
  if (speaker && !isMuted && !document.hidden) perform(speaker, name, amount);
}

/** @param {number} risk in percent */
export const hangMs = (risk) => (risk > 0 ? 500 + 15 * risk : 0);

/**
 * Holds the next card face down, for longer as the risk grows. With no risk, or reduced motion, it does not wait.
 * @param {HTMLElement} stage
 * @param {number} risk in percent
 */
export async function hang(stage, risk) {
  if (!risk || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  stage.classList.add("hanging");
  sound("heartbeat", risk);
  await new Promise((turn) => setTimeout(turn, hangMs(risk)));
  stage.classList.remove("hanging");
}

/**
 * Gives a card that has just turned its sound, and one that was survived its glow.
 * @param {HTMLElement} stage
 * @param {number} risk that it was drawn at
 */
export function turned(stage, risk) {
  const { card } = stage.dataset;
  sound("flip");
  if (card === "archdemon") return sound(risk ? "caught" : "archdemon");
  stage.classList.toggle("survived", risk > 0);
  return risk ? sound("relief") : sound("coins", card === "four" ? 2 : 1);
}

function showMuted(muted = recall("localStorage", "muted") !== "") {
  isMuted = muted;
  for (const button of parts(document, "#mute")) button.setAttribute("aria-pressed", String(muted));
}

/** @param {Event} event */
function wake(event) {
  if (event.type === "click" && /** @type {Element} */ (event.target).closest("#mute")) {
    showMuted(!isMuted);
    remember("localStorage", "muted", isMuted ? "1" : "");
    // Closing cuts short whatever is sounding.
    speaker?.close();
    speaker = undefined;
    setTimeout(() => sound("coins", 1));
  }
  if (isMuted || !window.AudioContext) return;
  speaker ??= new AudioContext();
  speaker.resume().catch(() => {});
}

showMuted();
addEventListener("storage", () => showMuted());
addEventListener("click", wake);
addEventListener("keydown", wake);

// Knows whether the table has only just moved on, when a press was meant for what it showed before.
import { part } from "../site/page.js";
import { settleMs } from "../site/presses.js";

let movedAt = Number.NEGATIVE_INFINITY;

new MutationObserver(() => {
  movedAt = performance.now();
}).observe(part(document, "#switches"), { attributeFilter: ["data-game", "data-hand", "data-round"] });

/** @type {Map<string, number>} */
const pressedAt = new Map();

/**
 * @param {string} what a button or a pair of keys, which is being pressed
 * @param {boolean} answersCard it is about the card on show
 */
export function isMeant(what, answersCard) {
  const now = performance.now();
  if (now - (pressedAt.get(what) ?? -settleMs) < settleMs || (answersCard && now - movedAt < settleMs)) return false;
  pressedAt.set(what, now);
  return true;
}

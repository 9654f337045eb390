// Plays a finished game out, card by card.

import { morph, sleep } from "./live.js";

const cardMs = 2400;

/**
 * @param {HTMLElement} holder
 * @param {Element} moment
 */
export function showMoment(holder, moment) {
  const fresh = /** @type {Element} */ (moment.cloneNode(true));
  if (holder.firstElementChild) morph(holder.firstElementChild, fresh);
  else holder.append(fresh);
}

/**
 * @param {HTMLElement} holder
 * @param {HTMLTemplateElement} moments
 * @param {() => boolean} wanted asked before each card after the first
 * @returns {Promise<boolean>} whether it reached the end
 */
export async function playMoments(holder, moments, wanted) {
  for (const moment of moments.content.children) {
    if (moment.previousElementSibling) {
      await sleep(cardMs);
      if (!wanted()) return false;
    }
    showMoment(holder, moment);
  }
  return true;
}

// A replay opens on its result. This plays it from the first card, or skips back to the end.

import "../site/copy.js";
import { part } from "../site/page.js";
import { settle } from "../site/presses.js";
import { playMoments, showMoment } from "./moments.js";

const holder = part(document, "#replay");
const moments = /** @type {HTMLTemplateElement} */ (part(document, "#moments"));
const button = part(document, "#watch");
const label = button.textContent;

/** @type {object | null} */
let playing = null;

function stop() {
  playing = null;
  button.textContent = label;
  if (moments.content.lastElementChild) showMoment(holder, moments.content.lastElementChild);
}

button.addEventListener("click", async () => {
  settle(button);
  if (playing) return stop();
  const run = {};
  playing = run;
  button.textContent = button.dataset.skip ?? "";
  if (await playMoments(holder, moments, () => playing === run)) stop();
});
button.hidden = false;

// Acts out the steps of a finished game, from the numbers that the server lists for each.

import { announce, part, parts } from "../site/page.js";

const stepMs = 1100;
const lastStepMs = 1700;

/**
 * Rewinds the table and steps it forward. It changes the table's elements, so
 * the caller keeps a copy to show afterwards.
 * @param {HTMLElement} game
 * @returns {Promise<void>} settles at the end, or on Skip
 */
export function playOut(game) {
  const controls = part(game, ".playout");
  const steps = parts(game, "[data-step]");
  game.classList.add("playing");
  return new Promise((finish) => {
    let timer = 0;
    /** @param {number} index */
    const show = (index) => {
      showStep(game, steps.slice(0, index + 1).map(readStep));
      const news = steps[index].dataset.veiled ?? steps[index].textContent ?? "";
      part(controls, ".news").textContent = news;
      announce(news);
      const last = index === steps.length - 1;
      timer = setTimeout(() => (last ? finish() : show(index + 1)), last ? lastStepMs : stepMs);
    };
    part(controls, "#skip").addEventListener("click", () => {
      clearTimeout(timer);
      finish();
    });
    show(Number(controls.dataset.from));
  });
}

/** @param {HTMLElement} item */
function readStep(item) {
  const [round, leaver, pool, risk, ...rest] = (item.dataset.step ?? "").split(" ").map(Number);
  return { round, leaver, pool, risk, remaining: rest.slice(0, 3), coins: rest.slice(3) };
}

/**
 * @param {HTMLElement} game
 * @param {ReturnType<typeof readStep>[]} steps all the steps up to the one to show
 */
function showStep(game, steps) {
  const step = steps[steps.length - 1];
  const labels = part(game, ".playout").dataset;
  for (const [index, seat] of parts(game, ".seats li").entries()) {
    const mood = steps.some(({ leaver }) => leaver === index) ? "safe" : "in";
    seat.dataset.mood = mood;
    seat.toggleAttribute("data-fresh", index === step.leaver);
    part(seat, "small").textContent = labels[mood] ?? "";
    part(seat, ".coins").textContent = index > 0 && "veiled" in labels ? "?" : String(step.coins[index]);
  }
  const cards = parts(game, ".drawn li");
  for (const [index, card] of cards.entries()) card.hidden = index >= step.round;
  for (const [kind, count] of parts(game, ".remaining b").entries()) count.textContent = String(step.remaining[kind]);

  const stage = part(game, ".stage");
  stage.dataset.card = cards[step.round - 1].dataset.card;
  stage.classList.toggle("still", step.leaver >= 0);
  part(stage, ".pool b").textContent = String(step.pool);
  part(stage, ".risk b").textContent = `${step.risk}%`;
  part(stage, "[pathLength]").setAttribute("stroke-dasharray", `${step.risk} 100`);
  // A new element starts the card's animations again.
  if (step.leaver < 0) stage.replaceWith(stage.cloneNode(true));
}

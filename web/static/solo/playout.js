// Acts out the steps of a finished game, from the numbers that the server lists for each.

import { hang, sound, turned } from "../cards/suspense.js";
import { announce, part, parts } from "../site/page.js";

const cardMs = 750;
const leaveMs = 1100;
const lastStepMs = 1400;

/** @param {HTMLElement} game shows this risk for its next card, in percent */
export const riskOn = (game) => Number.parseInt(part(game, ".risk b").textContent ?? "", 10);

/**
 * Rewinds the table and steps it forward. It changes the table's elements, so
 * the caller keeps a copy to show afterwards.
 * @param {HTMLElement} game
 * @returns {Promise<void>} settles at the end, or on Skip
 */
export function playOut(game) {
  const controls = part(game, ".playout");
  const items = parts(game, "[data-step]");
  const steps = items.map(readStep);
  // Once the player is out, a card hangs only while it can still decide the game.
  const isDeciding = !game.dataset.hand || "last" in game.dataset;
  let isSkipped = false;

  /** @param {number} index */
  async function play(index) {
    const { leaver, coins } = steps[index];
    const before = steps.slice(0, index);
    const isIn = before.every((step) => step.leaver !== 0);
    const risk = leaver < 0 ? (steps[index - 1]?.risk ?? 0) : 0;
    if (risk && (isIn || isDeciding)) {
      showStep(game, before, false);
      await hang(part(game, ".stage"), isIn ? risk : 1);
      if (isSkipped || !game.isConnected) return;
    }
    showStep(game, steps.slice(0, index + 1), leaver < 0);
    tell(part(controls, ".news"), items[index]);
    if (leaver < 0) turned(part(game, ".stage"), risk);
    else if (leaver > 0) sound("leave");
    else sound("coins", coins[0]);
    if (leaver < 0 && !isIn) part(game, ".stage").classList.remove("survived");
    const ms = index === steps.length - 1 ? lastStepMs : leaver < 0 ? cardMs : leaveMs;
    await new Promise((go) => setTimeout(go, ms));
    if (!isSkipped && game.isConnected && index + 1 < steps.length) await play(index + 1);
  }

  game.classList.add("playing");
  return new Promise((finish) => {
    part(controls, "#skip").addEventListener("click", () => {
      isSkipped = true;
      finish();
    });
    play(Number(controls.dataset.from)).then(finish);
  });
}

/**
 * @param {HTMLElement} news
 * @param {HTMLElement} item
 */
function tell(news, item) {
  const { veiled, quote } = item.dataset;
  news.textContent = veiled ?? item.textContent;
  announce(news.textContent ?? "");
  if (quote) news.append(Object.assign(document.createElement("q"), { textContent: quote }));
}

/** @param {HTMLElement} item */
function readStep(item) {
  const [round, leaver, pool, risk, ...rest] = (item.dataset.step ?? "").split(" ").map(Number);
  return { round, leaver, pool, risk, remaining: rest.slice(0, 3), coins: rest.slice(3) };
}

/**
 * @param {HTMLElement} game
 * @param {ReturnType<typeof readStep>[]} steps all the steps up to the one to show
 * @param {boolean} isNewCard
 */
function showStep(game, steps, isNewCard) {
  const step = steps[steps.length - 1];
  const labels = part(game, ".playout").dataset;
  for (const [index, seat] of parts(game, ".seats li").entries()) {
    const mood = steps.some(({ leaver }) => leaver === index) ? "safe" : "in";
    seat.dataset.mood = mood;
    seat.toggleAttribute("data-fresh", index === step.leaver);
    part(seat, "small").textContent = labels[mood] ?? "";
    const isVeiled = index > 0 && "veiled" in labels;
    part(seat, ".coins").textContent = isVeiled ? "?" : String(step.coins[index]);
    for (const sum of parts(seat, ".sum")) {
      const total = Number(sum.dataset.total) + (mood === "safe" && !isVeiled ? step.coins[index] : 0);
      sum.textContent = (sum.textContent ?? "").replace(/\d+/, String(total));
    }
  }
  const cards = parts(game, ".drawn li");
  for (const [index, card] of cards.entries()) card.hidden = index >= step.round;
  for (const [kind, count] of parts(game, ".remaining b").entries()) count.textContent = String(step.remaining[kind]);

  const stage = part(game, ".stage");
  stage.dataset.card = cards[step.round - 1].dataset.card;
  stage.classList.toggle("still", !isNewCard);
  stage.classList.remove("survived");
  part(stage, ".pool b").textContent = String(step.pool);
  part(stage, ".risk b").textContent = `${step.risk}%`;
  part(stage, "[pathLength]").setAttribute("stroke-dasharray", `${step.risk} 100`);
  // A new element starts the card's animations again.
  if (isNewCard) stage.replaceWith(stage.cloneNode(true));
}

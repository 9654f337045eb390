// Shows each round in beats: who left, a pause, and then the card. The table's timer allows for them.

import { hang, hangMs, sound, turned } from "../cards/suspense.js";
import { parts } from "../site/page.js";
import { sleep } from "./live.js";

const leaversMs = 900;

/** @param {ParentNode} root */
const boardOf = (root) => parts(root, ".board:not([data-own] *)")[0];

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function showLeavers(old, fresh) {
  const seats = parts(old, ".players > li");
  for (const [i, seat] of parts(fresh, ".players > li").entries()) {
    seats[i]?.querySelector(".reveal")?.remove();
    seats[i]?.append(...parts(seat, ".reveal").map((choice) => choice.cloneNode(true)));
  }
  const news = Object.assign(document.createElement("b"), { textContent: fresh.dataset.leftNews });
  old.querySelector(".story")?.replaceChildren(news);
}

/**
 * @param {HTMLElement} root is marked data-revealing while it holds news back
 * @param {() => boolean} isLoud at a booth only the big screen is
 * @returns {(fresh: HTMLElement, show: () => void) => Promise<void>} takes each answer, and shows the latest when it is time
 */
export function pace(root, isLoud) {
  let latest = () => {};
  return async (fresh, show) => {
    const came = performance.now();
    latest = () => {
      for (const clock of parts(fresh, ".clock[data-ms]"))
        clock.dataset.ms = String(Number(clock.dataset.ms) - (performance.now() - came));
      show();
    };
    if (root.hasAttribute("data-revealing")) return;
    const [old, next] = [boardOf(root), boardOf(fresh)];
    const isSameHand = old && next && old.dataset.deal === next.dataset.deal && !("over" in old.dataset);
    const hasCard = isSameHand && old.dataset.round !== next.dataset.round;
    if (!isSameHand || !(hasCard || "over" in next.dataset)) return latest();

    const risk = hasCard ? Number(old.dataset.risk) : 0;
    const stage = parts(old, ".stage")[0];
    const hasEnded = "ended" in next.dataset;
    if (isLoud() && next.querySelector('.reveal[data-choice="leave"]')) sound("leave");
    if (
      stage &&
      "beats" in fresh.dataset &&
      !document.hidden &&
      !matchMedia("(prefers-reduced-motion: reduce)").matches
    ) {
      root.setAttribute("data-revealing", "");
      showLeavers(old, next);
      await sleep(leaversMs);
      stage.classList.toggle("hanging", risk > 0);
      await (isLoud() ? hang(stage, risk) : sleep(hangMs(risk)));
      root.removeAttribute("data-revealing");
    }
    latest();
    const shown = parts(root, ".stage")[0];
    if (!isLoud()) return;
    if (hasCard && shown) turned(shown, risk);
    if (hasEnded && root.querySelector("[data-won]")) setTimeout(() => sound("win"), shown ? 1900 : 0);
  };
}

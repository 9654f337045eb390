// Rolls a sheet's checks without leaving it. The server throws the dice.
import { announce, part, showProblemFor } from "../site/page.js";

const patienceMs = 8000;
const noticeMs = 5000;

/** @typedef {{seed: string, rolls: {total: number, dice: {value: number, kept: boolean}[]}[]}} Rolled */

/** @type {HTMLAnchorElement | null} the link whose roll is on show, or on its way */
let rolled = null;
let request = new AbortController();

/**
 * @param {HTMLElement} tray
 * @param {URL} address of the same roll on the dice page
 * @param {Rolled} answer
 */
function show(tray, address, { seed, rolls: [{ total, dice }] }) {
  const [notation, label] = (address.searchParams.get("expr") ?? "").split(/ # (.*)/);
  const faces = dice
    .filter(({ kept }) => kept)
    .map(({ value }) => Object.assign(document.createElement("i"), { textContent: value }));
  // A new element starts its animation again, so that the same total twice still looks like two rolls.
  part(tray, "b").replaceWith(Object.assign(document.createElement("b"), { textContent: total }));
  part(tray, "strong").textContent = label;
  part(tray, "p > span").replaceChildren(notation, ...faces);
  address.searchParams.set("seed", seed);
  part(tray, "a").setAttribute("href", address.href);
  tray.hidden = false;
  announce(`${label}: ${total}`);
}

/** @param {HTMLAnchorElement} link */
async function roll(link) {
  const [tray, address, own] = [part(document, "#tray"), new URL(link.href), new AbortController()];
  request.abort();
  [rolled, request] = [link, own];
  setTimeout(() => own.abort(), patienceMs);
  link.setAttribute("data-rolling", "");
  try {
    const response = await fetch(`${tray.dataset.api}${address.search}`, { signal: own.signal });
    show(part(document, "#tray"), address, await response.json());
  } catch {
    if (request === own) showProblemFor(tray.dataset.failed ?? "", noticeMs);
  }
  link.removeAttribute("data-rolling");
}

function close() {
  const tray = document.getElementById("tray");
  if (tray?.contains(document.activeElement)) rolled?.focus({ preventScroll: true });
  if (tray) tray.hidden = true;
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.matches("#tray button")) return close();
  const link = target.closest("[data-roll]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (event.detail < 2 && !link.hasAttribute("data-rolling")) roll(link);
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());

// Seats at the big screen's own keyboard. Like a phone, each repeats its choice until the table shows it.

import { part, parts } from "../site/page.js";
import { ask, control } from "./live.js";
import { isMeant } from "./moved.js";

const resendMs = 1000;
const arena = part(document, "#arena");

/** @type {Map<string, {fields: Record<string, string>, sent: number}>} by pair of keys */
const pending = new Map();

/** @param {string} keys */
const awaits = (keys) =>
  arena.querySelector(`.board [data-keys="${keys}"]:is([data-tag=thinking], [data-tag=away])`) !== null;

/** Sends again each choice that should have shown by now. */
export function resendKeys() {
  for (const [keys, press] of pending) {
    const hasMovedOn = ["game", "hand", "round"].some((name) => press.fields[name] !== arena.dataset[name]);
    if (hasMovedOn || !awaits(keys)) pending.delete(keys);
    else if (performance.now() - press.sent > resendMs) {
      press.sent = performance.now();
      ask("control", press.fields);
    }
  }
}

/**
 * Finds a key by its letter, or by its place while a Chinese input method hides the letter.
 * @param {KeyboardEvent} event
 */
function findKey(event) {
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const all = parts(document, "#pairs kbd");
  const at = all.findIndex((key) => key.textContent === letter);
  return at < 0 ? null : { keys: String(1 + Math.floor(at / 2)), action: at % 2 ? "leave" : "stay" };
}

document.addEventListener("keydown", (event) => {
  const key = findKey(event);
  if (!key || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (arena.hasAttribute("data-revealing") || !isMeant(key.keys, awaits(key.keys))) return;
  if (event.shiftKey && key.action === "leave") {
    pending.delete(key.keys);
    control({ keys: key.keys, action: "quit" });
    return;
  }
  resendKeys();
  if (awaits(key.keys) && !pending.has(key.keys)) {
    const { game = "", hand = "", round = "" } = arena.dataset;
    const fields = { ...key, game, hand, round };
    pending.set(key.keys, { fields, sent: performance.now() });
    ask("control", fields);
  } else if (!pending.has(key.keys)) {
    // Someone who is already seated or queued loses nothing by joining again.
    control({ keys: key.keys, action: "join" });
  }
});

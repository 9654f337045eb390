// A field for a name, which shows its limit as one types. The server has the last word.

import { parts } from "../site/page.js";

const room = 48;

/** @param {string} character */
const roomFor = (character) => (character < "\u0800" ? 2 : character < "\u2e80" ? 3 : 4);

/** @param {string} [refusal] why the server refused the name */
export function showRoom(refusal = "") {
  const note = parts(document, "#name-note")[0];
  const field = note?.parentElement?.querySelector("input");
  if (!note || !field) return;
  const typed = [...field.value.trim().normalize()].map(roomFor);
  const left = typed.reduce((rest, taken) => rest - taken, room);
  const more = Math.floor(left / (typed.pop() ?? room));
  const words = note.dataset;
  const count = !field.value ? words.limit : more > 0 ? words.room?.replace("#", String(more)) : words.full;
  const text = refusal || (left < 0 ? words.long : count) || "";
  if (note.textContent !== text) note.textContent = text;
  field.setAttribute("aria-invalid", String(Boolean(refusal) || left < 0));
}

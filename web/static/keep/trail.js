// The codes that this tab's kept characters have had, so that a sheet that Back leads to is still known as theirs.
import { howReached, recall, remember } from "../site/page.js";
import { find } from "./store.js";

const mostEdits = 100;

/** @typedef {{id: string, from: string, to: string, name: string}} Edit with the name on the sheet after it */

/** @returns {Edit[]} newest first */
const edits = () => JSON.parse(recall("sessionStorage", "keep.trail") || "[]");

/** @param {Edit} edit */
export function noteEdit(edit) {
  remember("sessionStorage", "keep.trail", JSON.stringify([edit, ...edits()].slice(0, mostEdits)));
}

/**
 * Finds the kept character that once had a code, as this tab last saved it.
 * @param {string} [shown]
 */
export function undoneTo(shown) {
  const id = edits().find(({ from, to }) => from === shown || to === shown)?.id ?? "";
  const [stored, newest] = [find(id), edits().find((edit) => edit.id === id)];
  if (!stored || !newest || howReached() === "link") return undefined;
  return { shown, item: { ...stored, text: newest.to }, offeredName: newest.name };
}

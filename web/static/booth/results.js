// Finished games. The host's browser keeps them, one to a key.

import { parts, recall, remember, showProblem } from "../site/page.js";
import { renameInReplay } from "./replay-code.js";

const prefix = "archdemon.result.";
// The table still shows its last result after the host has deleted them all.
const deletedKey = `deleted-result.${document.body.dataset.table}`;

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} coins
 * @property {boolean} caught
 * @property {boolean} rival
 * @property {string} [id]
 * @property {boolean} [keys]
 * @property {number} [ticket] its serial number
 * @property {number} [waited] in seconds
 */

/**
 * A stored result. Version 1 has nothing that is optional here.
 * @typedef {object} Result
 * @property {number} version
 * @property {string} finished ISO 8601
 * @property {string} table
 * @property {number} game
 * @property {string} commitment
 * @property {Player[]} players
 * @property {number} [hands]
 * @property {number[]} winners
 * @property {string} replay a path
 */

const note = parts(document, "#kept")[0];
const download = parts(document, "#download")[0];

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @returns {Result[]} oldest first */
export function allResults() {
  return storedKeys()
    .map((key) => JSON.parse(localStorage[key]))
    .sort((a, b) => a.finished.localeCompare(b.finished));
}

/** @param {string} marks in hex, with a bit for each of this table's tickets that was claimed */
export function keepMarks(marks) {
  if (marks) remember("localStorage", `marks.${document.body.dataset.table?.split("/").pop()}`, marks);
}

/**
 * @param {string} table
 * @param {number} serial
 */
export function isClaimed(table, serial) {
  const at = 2 * ((serial - 1) >> 3);
  return Boolean(
    (Number.parseInt(recall("localStorage", `marks.${table}`).slice(at, at + 2), 16) >> ((serial - 1) % 8)) & 1,
  );
}

function showCount() {
  const count = storedKeys().length;
  if (note) note.textContent = (note.dataset.count ?? "").replace("#", String(count));
  else if (download) download.hidden = count === 0;
}

let lastKept = "";

/**
 * @param {string | undefined} text a result from the server, if there is one
 * @param {Record<string, number>} waited by id
 */
export function keepResult(text, waited) {
  if (!text || text === lastKept) return;
  /** @type {Result} */
  const result = JSON.parse(text);
  const key = `result.${result.commitment}`;
  if (result.commitment === recall("localStorage", deletedKey)) return;
  // The host may rename a winner after the game, which must not move its time.
  /** @type {Partial<Result>} */
  const earlier = JSON.parse(recall("localStorage", key) || "{}");
  result.finished = earlier.finished ?? new Date().toISOString();
  result.players = result.players.map((player, seat) => ({
    waited: waited[player.id ?? ""],
    ...earlier.players?.[seat],
    ...player,
  }));
  if (!remember("localStorage", key, JSON.stringify(result))) return showProblem(note?.dataset.full ?? "");
  lastKept = text;
  showCount();
}

let lastGiven = "{}";

/**
 * Takes the names that the host has given into the results of earlier games.
 * @param {string} given JSON, from id to name
 * @param {Map<string | undefined, string | undefined>} formerNames by id, for results that have no ids
 */
export function renameInResults(given, formerNames) {
  if (given === lastGiven) return;
  lastGiven = given;
  /** @type {[string, string][]} */
  const names = Object.entries(JSON.parse(given));
  for (const key of storedKeys()) {
    /** @type {Result} */
    const result = JSON.parse(localStorage[key]);
    if (!document.body.dataset.table?.endsWith(result.table)) continue;
    for (const [seat, player] of result.players.entries()) {
      const [, name] = names.find(([id]) => (player.id ? player.id === id : player.name === formerNames.get(id))) ?? [];
      if (!name || player.rival || player.name === name) continue;
      player.name = name;
      result.replay = renameInReplay(result.replay, seat, name);
      remember("localStorage", `result.${result.commitment}`, JSON.stringify(result));
    }
  }
}

/** Lets the host pick someone whom the table has forgotten, and the results have not. */
export function offerEarlierPlayers() {
  const group = parts(document, "#earlier")[0];
  const known = parts(document, "#names > option").map((option) => option.dataset.key);
  const players = allResults()
    .filter(({ table }) => document.body.dataset.table?.endsWith(table))
    .flatMap((result) => result.players)
    .filter(({ id }) => id && !known.includes(id));
  const names = new Map(players.reverse().map(({ id, name }) => [id, name]));
  if (group) group.replaceChildren(...[...names].map(([id, name]) => new Option(name, id)));
}

for (const button of parts(document, "#forget")) {
  button.addEventListener("click", () => {
    if (!confirm(button.dataset.confirm)) return;
    for (const key of storedKeys()) localStorage.removeItem(key);
    remember(
      "localStorage",
      deletedKey,
      JSON.parse(parts(document, "#arena")[0]?.dataset.result ?? "{}").commitment ?? "",
    );
    showCount();
  });
}

showCount();

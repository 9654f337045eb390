// Finished games. The host's browser keeps them, one to a key, and writes them out as CSV.

import { parts, recall, remember, showProblem } from "../site/page.js";
import { renameInReplay } from "./replay-code.js";

const prefix = "archdemon.result.";
// The table still shows its last result after the host has deleted them all.
const deletedKey = `deleted-result.${document.body.dataset.table}`;

/**
 * A stored result. Version 1 has no ids.
 * @typedef {object} Result
 * @property {number} version
 * @property {string} finished ISO 8601
 * @property {string} table
 * @property {number} game
 * @property {string} commitment
 * @property {{id?: string, name: string, coins: number, caught: boolean, rival: boolean}[]} players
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

function showCount() {
  const count = storedKeys().length;
  if (note) note.textContent = (note.dataset.count ?? "").replace("#", String(count));
  else if (download) download.hidden = count === 0;
}

let lastKept = "";

/** @param {string | undefined} text a result from the server, if there is one */
export function keepResult(text) {
  if (!text || text === lastKept) return;
  /** @type {Result} */
  const result = JSON.parse(text);
  const key = `result.${result.commitment}`;
  if (result.commitment === recall("localStorage", deletedKey)) return;
  // The host may rename a winner after the game, which must not move its time.
  result.finished = JSON.parse(recall("localStorage", key) || "{}").finished ?? new Date().toISOString();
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

/**
 * Spreadsheets run a cell that starts like a formula, even in quotes. An apostrophe keeps it text.
 * @param {string | number} value
 */
function cell(value) {
  return `"${String(value)
    .replace(/^[=+\-@＝＋－＠\s]/, "'$&")
    .replaceAll('"', '""')}"`;
}

/**
 * @param {Result} result
 * @param {string} origin
 */
function rows({ finished, table, game, players, winners, replay }, origin) {
  return players.map(({ name, coins, caught, rival }, seat) => {
    const outcome = winners.includes(seat) ? "won" : caught ? "caught" : "left";
    return [finished, table, game, seat + 1, name, rival ? "bot" : "person", outcome, coins, origin + replay];
  });
}

function csv() {
  const origin = parts(document, "#invite")[0]?.dataset.origin || location.origin;
  /** @type {Result[]} */
  const results = storedKeys().map((key) => JSON.parse(localStorage[key]));
  results.sort((a, b) => a.finished.localeCompare(b.finished));
  const header = ["finished", "table", "game", "seat", "name", "kind", "outcome", "coins", "replay"];
  const lines = [header, ...results.flatMap((result) => rows(result, origin))];
  // Excel reads Chinese names only after a byte-order mark.
  return `\uFEFF${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}

download?.addEventListener("click", () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv()], { type: "text/csv;charset=utf-8" }));
  link.download = `archdemon-results-${new Date().toISOString().slice(0, 10)}.csv`;
  link.click();
});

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

// Writes the results out as a spreadsheet.

import { parts } from "../site/page.js";
import { download } from "./live.js";
import { allResults, isClaimed } from "./results.js";

const columns = "finished table game seat name kind outcome coins replay hands visitor wait_seconds ticket claimed";

/**
 * Spreadsheets run a cell that starts like a formula, even in quotes. An apostrophe keeps it text.
 * @param {string | number} value
 */
function cell(value) {
  return `"${String(value)
    .replace(/^[=+\-@＝＋－＠\s]/, "'$&")
    .replaceAll('"', '""')}"`;
}

function rows() {
  const origin = parts(document, "#invite")[0]?.dataset.origin || location.origin;
  /** @type {Record<string, string[]>} by table, in the order of first playing */
  const visitors = {};
  return allResults().flatMap(({ finished, table, game, hands = 1, players, winners, replay }) =>
    players.map(({ id, name, coins, caught, rival, waited = "", ticket }, seat) => {
      visitors[table] ??= [];
      const known = visitors[table];
      const visitor = id ? known.indexOf(id) + 1 || known.push(id) : "";
      const outcome = winners.includes(seat) ? "won" : caught ? "caught" : "left";
      const claimed = ticket ? (isClaimed(table, ticket) ? "yes" : "no") : "";
      const played = [finished, table, game, seat + 1, name, rival ? "bot" : "person", outcome, coins, origin + replay];
      return [...played, hands, visitor, waited, ticket ?? "", claimed];
    }),
  );
}

parts(document, "#download")[0]?.addEventListener("click", () => {
  const lines = [columns.split(" "), ...rows()].map((line) => `${line.map(cell).join(",")}\r\n`);
  // Excel reads Chinese names only after a byte-order mark.
  const file = new Blob(["\uFEFF", ...lines], { type: "text/csv;charset=utf-8" });
  download(file, `archdemon-results-${new Date().toISOString().slice(0, 10)}.csv`);
});

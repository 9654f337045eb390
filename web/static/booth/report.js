// The report on one table, from the results that this browser keeps.

import { part } from "../site/page.js";
import "./csv.js";
import { allResults, isClaimed } from "./results.js";

const results = allResults();
const which = /** @type {HTMLSelectElement} */ (part(document, "#which"));
const { lang } = document.documentElement;

/** @param {number | undefined} seconds */
function duration(seconds) {
  if (seconds === undefined) return "–";
  const form = part(document, ".figures").dataset.time ?? "";
  return form.replace("M", String(Math.floor(seconds / 60))).replace("S", String(seconds % 60));
}

/** @param {import("./results.js").Result[]} games */
function figuresOf(games) {
  const people = games.flatMap((game) => game.players).filter((player) => !player.rival);
  const phones = people.filter(({ keys }) => !keys);
  // Results of version 1 know a person only by name.
  const ids = new Map(phones.filter(({ id }) => id).map(({ name, id }) => [name, id]));
  /** @type {Map<string, number>} */
  const played = new Map();
  for (const who of phones.map(({ id, name }) => id ?? ids.get(name) ?? name))
    played.set(who, 1 + (played.get(who) ?? 0));
  const waits = people.flatMap(({ waited }) => waited ?? []).sort((a, b) => a - b);
  const tickets = people.flatMap(({ ticket }) => ticket ?? []);
  return {
    phones: played.size,
    returning: [...played.values()].filter((count) => count > 1).length,
    keys: new Set(people.filter(({ keys }) => keys).map(({ id }) => id)).size,
    games: games.length,
    usual_wait: duration(waits[waits.length >> 1]),
    longest_wait: duration(waits[waits.length - 1]),
    tickets: tickets.length,
    claims: tickets.filter((serial) => isClaimed(which.value, serial)).length,
  };
}

/** @param {Date[]} times in order. A quiet hour gets an empty bar, and a night gets none. */
function hoursOf(times) {
  const hourMs = 3_600_000;
  /** @type {Map<number, number>} */
  const counts = new Map();
  let last = 0;
  for (const time of times) {
    const hour = new Date(time).setMinutes(0, 0, 0);
    for (let quiet = last + hourMs; quiet < hour && hour - last <= 4 * hourMs; quiet += hourMs) counts.set(quiet, 0);
    counts.set(hour, 1 + (counts.get(hour) ?? 0));
    last = hour;
  }
  const most = Math.max(...counts.values());
  return [...counts].map(([hour, count]) => {
    const row = document.createElement("li");
    const label = new Date(hour).toLocaleString(lang, { weekday: "short", hour: "numeric" });
    const bar = Object.assign(document.createElement("b"), { textContent: String(count) });
    bar.style.setProperty("--share", String(count / most));
    row.append(Object.assign(document.createElement("span"), { textContent: label }), bar);
    return row;
  });
}

function show() {
  const games = results.filter(({ table }) => table === which.value);
  const times = games.map(({ finished }) => new Date(finished));
  for (const [name, figure] of Object.entries(figuresOf(games)))
    part(document, `#${name}`).textContent = String(figure);
  const days = [times[0], times[times.length - 1]].map((day) => day?.toLocaleDateString(lang, { dateStyle: "long" }));
  part(document, "#period").textContent = [...new Set(days)].join(" – ");
  part(document, "#hours").replaceChildren(...hoursOf(times));
}

if (results.length > 0) {
  const asked = new URLSearchParams(location.search).get("table");
  const tables = new Set(results.map(({ table }) => table).reverse());
  // A table that has finished no game must not be shown another's figures.
  if (asked) tables.add(asked);
  which.append(...[...tables].map((table) => new Option(table, table, false, table === asked)));
  part(document, "#no-results").hidden = true;
  part(document, "#findings").hidden = false;
  which.addEventListener("change", show);
  part(document, "#print").addEventListener("click", () => print());
  show();
}

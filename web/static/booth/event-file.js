// Saves an event as one file, and carries on from one.

import { part, parts, recall, remember, showProblem, wordsFor } from "../site/page.js";
import { settle } from "../site/presses.js";
import { download, patienceMs, retryMs, sleep } from "./live.js";
import { allResults } from "./results.js";

const format = "archdemon-event";
const version = 1;
const mostBytes = 20 << 20;

/**
 * @param {string} url
 * @param {Record<string, string>} fields
 * @returns {Promise<Record<string, string>>} the answer's JSON, once there is one
 */
async function post(url, fields) {
  for (; ; await sleep(retryMs)) {
    const hangUp = new AbortController();
    setTimeout(() => hangUp.abort(), patienceMs);
    try {
      const headers = { Accept: "application/json", "X-Press": "event" };
      const body = new URLSearchParams(fields);
      const response = await fetch(url, { method: "POST", body, headers, signal: hangUp.signal });
      const answer = response.status === 204 ? {} : await response.json();
      showProblem("");
      return answer;
    } catch {
      showProblem(wordsFor("offline"));
    }
  }
}

parts(document, "#save-event")[0]?.addEventListener("click", async (event) => {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  if (button.hasAttribute("data-sending")) return;
  button.setAttribute("data-sending", "");
  const { table, state, detail } = await post(`${document.body.dataset.table}/save`, {});
  button.removeAttribute("data-sending");
  settle(button);
  if (detail) return showProblem(detail);
  const saved = { format, version, table, state, results: allResults().filter((result) => result.table === table) };
  download(new Blob([JSON.stringify(saved)], { type: "application/json" }), `archdemon-event-${table}.json`);
});

/** @param {import("./results.js").Result} result from a file, so it may be anything */
const isResult = (result) =>
  [result?.finished, result?.table, result?.commitment, result?.replay].every((text) => typeof text === "string") &&
  !Number.isNaN(Date.parse(result.finished)) &&
  result.replay.startsWith("/") &&
  Array.isArray(result.winners) &&
  Array.isArray(result.players) &&
  result.players.every((player) => typeof player?.name === "string" && Number.isInteger(player.coins));

/**
 * @param {File} file
 * @param {DOMStringMap} words
 * @returns {Promise<string | undefined>} why it was refused, with nothing of it kept
 */
async function carryOn(file, words) {
  if (file.size > mostBytes) return words.large;
  const saved = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (saved?.format === format && saved.version > version) return words.newer;
  const isWhole = saved?.format === format && /^\w+$/.test(saved.table) && typeof saved.state === "string";
  if (!isWhole || !Array.isArray(saved.results) || !saved.results.every(isResult)) return words.damaged;

  /** @type {import("./results.js").Result[]} */
  const results = saved.results;
  const added = results.filter(({ commitment }) => !recall("localStorage", `result.${commitment}`));
  const fits = added.every((result) => remember("localStorage", `result.${result.commitment}`, JSON.stringify(result)));
  const refusal = fits
    ? (await post(`${words.url}/${saved.table}/restore`, { state: saved.state })).detail
    : words.full;
  if (!refusal) return void location.assign(`${words.url}/${saved.table}`);
  for (const { commitment } of added) remember("localStorage", `result.${commitment}`, "");
  return refusal;
}

parts(document, "#saved-event")[0]?.addEventListener("change", async (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const problem = part(document, "#saved-problem");
  const refusal = field.files?.[0] && (await carryOn(field.files[0], part(document, "#spare").dataset));
  problem.textContent = refusal ?? "";
  problem.hidden = !refusal;
  field.value = "";
});

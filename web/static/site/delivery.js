// Sends one request again and again, until the server has answered it.
import { part, parts, showProblem, wordsFor } from "./page.js";

const firstPatienceMs = 4000;
const longestPatienceMs = 64_000;
const retryMs = 1000;

/**
 * @typedef {object} Press
 * @property {string} url
 * @property {URLSearchParams | FormData} [body] posted, if there is one
 * @property {string} [id] the same in each try, so that the server can tell a repeat
 * @property {boolean} [loads] it leads to another page, and wants no fragment
 */

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {string | null} location where to go next
 * @property {HTMLElement} [fragment] missing if the answer is a whole page, or a proxy's refusal
 */

/**
 * @param {Press} press
 * @param {AbortSignal} signal
 * @returns {Promise<Answer | null>} null if the server was not reached
 */
async function ask({ url, body, id, loads }, signal) {
  const headers = new Headers(loads ? {} : { "X-Fragment": "true" });
  if (id) headers.set("X-Press", id);
  const template = document.createElement("template");
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, signal });
    template.innerHTML = await response.text();
    const { status } = response;
    const location = response.headers.get("Location");
    const fragment = parts(template.content, "[id]")
      .slice(0, 1)
      .find((first) => !loads && document.getElementById(first.id));
    const isOurs = location || fragment || template.content.querySelector("#announcer");
    // Anything else is a Wi-Fi portal, or a proxy that has yet to find the server.
    return isOurs || (status >= 400 && status < 500 && ![408, 429].includes(status))
      ? { status, location, fragment }
      : null;
  } catch {
    return null;
  }
}

/**
 * @param {Press} press
 * @param {AbortSignal} unwanted
 * @returns {Promise<Answer | null>} null once it is unwanted
 */
export async function deliver(press, unwanted) {
  for (let patienceMs = firstPatienceMs; !unwanted.aborted; ) {
    const attempt = new AbortController();
    const hangUp = () => attempt.abort();
    const timer = setTimeout(() => {
      // A large paste on a slow network may only need longer.
      patienceMs = Math.min(2 * patienceMs, longestPatienceMs);
      hangUp();
    }, patienceMs);
    unwanted.addEventListener("abort", hangUp);
    addEventListener("online", hangUp);
    const answer = await ask(press, attempt.signal);
    clearTimeout(timer);
    unwanted.removeEventListener("abort", hangUp);
    removeEventListener("online", hangUp);
    if (unwanted.aborted) break;
    if (answer) {
      if (part(document, "#problem").textContent === wordsFor("offline")) showProblem("");
      return answer;
    }
    showProblem(wordsFor("offline"));
    if (!attempt.signal.aborted) await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
  return null;
}

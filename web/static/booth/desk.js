// The prize desk. One press keeps its id until it is answered, so a repeat is never told "already".

import { part, parts, recall, remember, showProblem } from "../site/page.js";
import { settle } from "../site/presses.js";
import { ask, reasonFor, sleep } from "./live.js";

const retryMs = 1000;
const form = /** @type {HTMLFormElement | undefined} */ (parts(document, "#claim-form")[0]);
let isSending = false;

/**
 * @param {Record<string, string>} fields that name a ticket
 * @param {HTMLElement} button
 * @returns {Promise<string | undefined>} the result
 */
async function claim(fields, button) {
  if (isSending) return;
  const key = `claim.${document.body.dataset.table}.${Object.values(fields)}`;
  const request = recall("localStorage", key) || crypto.getRandomValues(new Uint32Array(2)).join("-");
  remember("localStorage", key, request);
  isSending = true;
  button.setAttribute("data-sending", "");
  const shown = part(document, "#answer");
  shown.replaceChildren();
  delete shown.dataset.result;
  let answer = await ask("claim", { ...fields, request });
  while (!answer.html.querySelector("#answer") && !(answer.problem && answer.status < 500)) {
    showProblem(reasonFor(answer));
    await sleep(retryMs);
    answer = await ask("claim", { ...fields, request });
  }
  isSending = false;
  button.removeAttribute("data-sending");
  showProblem(answer.problem);
  const fresh = parts(answer.html, "#answer")[0];
  if (!fresh) return;
  remember("localStorage", key, "");
  shown.dataset.result = fresh.dataset.result;
  shown.append(...fresh.childNodes);
  shown.scrollIntoView({ block: "nearest" });
  settle(part(document, ".desk"));
  return fresh.dataset.result;
}

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const result = await claim({ ticket: String(new FormData(form).get("ticket")) }, part(form, "button"));
  if (result && "once" in form.dataset) form.hidden = true;
  else if (result && result !== "unknown") form.reset();
});

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.dataset.listed && !isSending && confirm(button.dataset.confirm))
    claim({ serial: button.dataset.listed }, button);
});

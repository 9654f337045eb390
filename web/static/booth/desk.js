// The prize desk. One press keeps its id until it is answered, so a repeat is never told "already".

import { howReached, newID, part, parts, recall, remember, showProblem } from "../site/page.js";
import { settle } from "../site/presses.js";
import { ask, reasonFor, retryMs, sleep } from "./live.js";

const form = /** @type {HTMLFormElement | undefined} */ (parts(document, "#claim-form")[0]);
const unansweredKey = `claiming.${location.pathname}`;
let isSending = false;

/**
 * The desk takes nothing else while a claim is out, or its answer would pass for the next ticket's.
 * @param {Record<string, string> | null} fields of that claim
 * @param {HTMLElement} button
 */
function showSending(fields, button) {
  isSending = fields !== null;
  remember("sessionStorage", unansweredKey, fields ? JSON.stringify(fields) : "");
  button.toggleAttribute("data-sending", isSending);
  part(document, ".desk").toggleAttribute("data-waiting", isSending);
  part(document, "#claim-form input").toggleAttribute("readonly", isSending);
}

function clearAnswer() {
  const shown = part(document, "#answer");
  shown.replaceChildren();
  delete shown.dataset.result;
}

/**
 * @param {Record<string, string>} fields that name a ticket
 * @param {HTMLElement} button
 */
async function claim(fields, button) {
  if (isSending || !form) return;
  const key = `claim.${document.body.dataset.table}.${Object.values(fields)}`;
  const request = recall("localStorage", key) || newID();
  remember("localStorage", key, request);
  showSending(fields, button);
  clearAnswer();
  let answer = await ask("claim", { ...fields, request });
  while (!answer.html.querySelector("#answer") && !(answer.problem && answer.status < 500)) {
    showProblem(reasonFor(answer));
    await sleep(retryMs);
    answer = await ask("claim", { ...fields, request });
  }
  showSending(null, button);
  showProblem(answer.problem);
  const fresh = parts(answer.html, "#answer")[0];
  if (!fresh) return;
  remember("localStorage", key, "");
  const shown = part(document, "#answer");
  shown.dataset.result = fresh.dataset.result;
  shown.append(...fresh.childNodes);
  shown.scrollIntoView({ block: "nearest" });
  settle(part(document, ".desk"));
  if ("once" in form.dataset) form.hidden = true;
  else if (fields.ticket && fresh.dataset.result !== "unknown") form.reset();
}

form?.addEventListener("input", clearAnswer);
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  claim({ ticket: String(new FormData(form).get("ticket")) }, part(form, "button"));
});

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.dataset.listed && !isSending && confirm(button.dataset.confirm))
    claim({ serial: button.dataset.listed }, button);
});

// The ticket may be marked already, and gone from the list, with nobody told to hand over its prize.
const unanswered = recall("sessionStorage", unansweredKey);
remember("sessionStorage", unansweredKey, "");
if (form && unanswered && howReached() !== "link") {
  form.closest("details")?.setAttribute("open", "");
  claim(JSON.parse(unanswered), part(form, "button"));
}

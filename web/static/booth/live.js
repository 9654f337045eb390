// What the big screen and the phones share: asking the server, and showing its answer in place.

import { announce, newID, part, parts, showProblem, wordsFor } from "../site/page.js";

// The server answers within five seconds, so a longer silence is a lost reply.
export const patienceMs = 7000;
export const retryMs = 1000;
export const asFragment = { "X-Fragment": "true" };
const tickMs = 200;
const urgentMs = 5000;

/**
 * @typedef {object} Answer
 * @property {number} status 0 if the server was not reached
 * @property {DocumentFragment} html
 * @property {string} problem why the server refused, or ""
 */

/**
 * Is fetch for HTML. It never throws, and never waits for good.
 * @param {string} url
 * @param {RequestInit} [how]
 * @param {AbortController} [hangUp]
 * @returns {Promise<Answer>}
 */
export async function load(url, how = {}, hangUp = new AbortController()) {
  const timer = setTimeout(() => hangUp.abort(), patienceMs);
  const template = document.createElement("template");
  try {
    const response = await fetch(url, { ...how, signal: hangUp.signal });
    template.innerHTML = await response.text();
    const problem = template.content.querySelector("#problem .detail")?.textContent ?? "";
    return { status: response.status, html: template.content, problem };
  } catch {
    return { status: 0, html: template.content, problem: "" };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Posts to one of the table's routes.
 * @param {string} route
 * @param {Record<string, string> | URLSearchParams} fields
 * @param {AbortController} [hangUp]
 */
export function ask(route, fields, hangUp) {
  const how = { method: "POST", body: new URLSearchParams(fields), headers: asFragment };
  return load(`${document.body.dataset.table}/${route}`, how, hangUp);
}

/**
 * Is ask, again and again until the server has answered.
 * @param {string} route
 * @param {Record<string, string> | URLSearchParams} fields
 * @returns {Promise<Answer>}
 */
export async function insist(route, fields) {
  for (let isFirst = true; ; isFirst = false) {
    const answer = await ask(route, fields);
    if (answer.problem || (answer.status > 0 && answer.status < 500)) {
      if (!isFirst) showProblem("");
      return answer;
    }
    showProblem(wordsFor("offline"));
    await sleep(retryMs);
  }
}

/** @param {Record<string, string>} fields of a host's press, which counts once however often it is sent */
export const control = (fields) => insist("control", { ...fields, request: newID() });

/**
 * @param {Answer} answer one that failed
 * @returns {string}
 */
export function reasonFor(answer) {
  return answer.problem || wordsFor("offline");
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Puts the page's times in the reader's own time zone. */
export function showTimes() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  for (const time of parts(document, "time"))
    time.textContent = format.format(new Date(time.getAttribute("datetime") ?? ""));
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return [node.nodeName, node.id, node.getAttribute("class"), node.getAttribute("data-key")].join();
}

/**
 * Makes an element look like a fresh one. What is still there stays, with its focus, its
 * typed text and its running animation. The children of a data-own element are left alone.
 * @param {Element} old
 * @param {Element} fresh is taken apart
 */
export function morph(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!["style", "data-sending", "aria-invalid"].includes(name) && !fresh.hasAttribute(name))
      old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.hasAttribute("data-own")) return;
  const unmatched = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    const candidates = child instanceof Element ? unmatched : unmatched.slice(0, 1);
    const at = candidates.findIndex((node) => keyOf(node) === keyOf(child));
    const twin = unmatched[at];
    if (!twin) {
      old.insertBefore(child, unmatched[0] ?? null);
      continue;
    }
    for (const skipped of unmatched.splice(0, at + 1).slice(0, -1)) skipped.remove();
    if (twin instanceof Element && child instanceof Element) morph(twin, child);
    else if (twin.nodeValue !== child.nodeValue) twin.nodeValue = child.nodeValue;
  }
  for (const node of unmatched) node.remove();
}

/**
 * Follows an element through its changes: it counts down its clock, and reads out its news.
 * @param {HTMLElement} root
 * @returns {() => void} to call after each change
 */
export function follow(root) {
  let deadline = 0;
  let said = [""];
  const tick = () => {
    const clock = parts(root, ".clock[data-ms]")[0];
    if (!clock) return;
    const left = Math.max(0, deadline - performance.now());
    const limit = Number(clock.dataset.limit);
    part(clock, "b").textContent = String(Math.ceil(left / 1000));
    part(clock, ".fuse").style.setProperty("--left", String(Math.min(1, Math.max(0, left - tickMs) / limit)));
    clock.toggleAttribute("data-urgent", left < urgentMs && left < limit / 2 && limit >= urgentMs);
  };
  setInterval(tick, tickMs);
  const changed = () => {
    deadline = performance.now() + Number(parts(root, ".clock")[0]?.dataset.ms ?? 0);
    tick();
    const news = parts(root, "[data-say]:not([data-own] *)").map((line) => line.textContent ?? "");
    if (news.join() !== said.join()) announce(news.filter((line) => !said.includes(line)).join(" "));
    said = news;
  };
  changed();
  return changed;
}

// Export and import. The server only packs and unpacks the zip.
import { all, isBlocked, put, say, urlOf } from "../keep/store.js";
import { newID, part, recall, remember } from "../site/page.js";
import { settle } from "../site/presses.js";

/** @typedef {import("../keep/store.js").Item} Item */

const largestZip = 7 << 20;
const patienceMs = 60_000;
const news = part(document, "#backup-news");

export function showLastExport() {
  const last = recall("localStorage", "shelf.exported");
  const when = new Date(last).toLocaleString(document.documentElement.lang, { dateStyle: "long", timeStyle: "short" });
  const line = part(document, "#last-export");
  line.textContent = last ? say("last_exported", { when }) : say("never_exported");
  line.toggleAttribute("data-never", !last);
}

/**
 * @param {string} path
 * @param {BodyInit} body
 * @returns {Promise<Blob>} or an Error whose message is for the reader
 */
async function ask(path, body) {
  const attempt = new AbortController();
  setTimeout(() => attempt.abort(), patienceMs);
  let detail = "";
  try {
    const response = await fetch(urlOf(path), {
      method: "POST",
      body,
      headers: { Accept: "application/json" },
      signal: attempt.signal,
    });
    const answer = await response.blob();
    // Anything else is a Wi-Fi portal's page, which must not pass for a backup.
    if (response.ok && /^application\/(zip|json)/.test(answer.type)) return answer;
    detail = JSON.parse(await answer.text()).detail;
  } catch {
    detail = "";
  }
  throw new Error(detail || say("offline"));
}

async function exportShelf() {
  const items = all().map(({ id, earlier, ...item }) => item);
  const zip = await ask("/shelf/export", JSON.stringify({ items }));
  const now = new Date().toISOString();
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(zip),
    download: `archdemon-shelf-${now.slice(0, 10)}.zip`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), patienceMs);
  remember("localStorage", "shelf.exported", now);
  return say("exported", { count: items.length });
}

/** @param {Item} item */
const markOf = ({ kind, name, binder, text, family }) => JSON.stringify([kind, name, binder ?? "", text, family ?? ""]);

/** @param {File} file */
async function importShelf(file) {
  if (file.size > largestZip) throw new Error(say("too_large"));
  /** @type {{items: Item[]}} */
  const { items } = JSON.parse(await (await ask("/shelf/import", file)).text());
  const here = new Set(all().map(markOf));
  const fresh = items.filter((item) => !here.has(markOf(item))).map((item) => ({ ...item, id: newID() }));
  if (!put(fresh)) throw new Error(say(isBlocked() ? "blocked" : "full"));
  return say("imported", { count: fresh.length, same: items.length - fresh.length });
}

/** @param {() => void} show draws the shelf again */
export function offerBackups(show) {
  const [exporter, importer] = [part(document, "#export"), part(document, "#import")];
  const picker = /** @type {HTMLInputElement} */ (part(document, "#import-file"));
  /**
   * @param {HTMLElement} button
   * @param {() => Promise<string>} task
   */
  async function run(button, task) {
    if (button.hasAttribute("data-sending")) return;
    button.setAttribute("data-sending", "");
    Object.assign(news, { className: "", textContent: "" });
    try {
      news.textContent = await task();
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      Object.assign(news, {
        className: "alert",
        textContent: button === importer ? say("imported_none", { cause }) : cause,
      });
    }
    button.removeAttribute("data-sending");
    settle(button);
    show();
    news.scrollIntoView({ block: "nearest" });
  }
  exporter.addEventListener("click", () => run(exporter, exportShelf));
  importer.addEventListener("click", () => importer.hasAttribute("data-sending") || picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await run(importer, () => importShelf(file));
    picker.value = "";
  });
}

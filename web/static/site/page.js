// What every script needs of its page: its parts, its voice, its address and its storage.

const state = document.documentElement.dataset;

/**
 * Finds an element that the page is known to have.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function part(parent, selector) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/**
 * Finds all the elements that match.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function parts(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {string} text for screen readers */
export function announce(text) {
  part(document, "#announcer").textContent = text;
}

/** @param {HTMLElement} element whose parts marked data-say are read out */
export function announceNews(element) {
  announce(
    parts(element, "[data-say]")
      .map((news) => news.textContent)
      .join(" "),
  );
}

/** @param {string} name of one of the texts that the page brings for scripts */
export const wordsFor = (name) => part(document, "#problem").dataset[name] ?? "";

/** @param {string} text shown over the page, or "" for nothing */
export function showProblem(text) {
  const toast = part(document, "#problem");
  if (toast.textContent !== text) toast.textContent = text;
}

/**
 * Is showProblem for what is soon out of date.
 * @param {string} text
 * @param {number} ms
 */
export function showProblemFor(text, ms) {
  showProblem(text);
  setTimeout(() => part(document, "#problem").textContent === text && showProblem(""), ms);
}

// A notice may cover the very control that is needed next.
const putAway = () => document.querySelector("#problem")?.replaceChildren();
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#problem") && !target.closest("form")) putAway();
});
addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && putAway());

/**
 * Scrolls no further than it takes to show an element, or the start of a tall one.
 * @param {Element} element
 * @param {number} share of the screen that it may take
 */
export function reveal(element, share = 0.6) {
  const margin = 6;
  const { top, bottom } = element.getBoundingClientRect();
  const hidden = Math.min(bottom, top + share * innerHeight - 2 * margin) - innerHeight;
  if (top < 0) scrollBy(0, top - margin);
  else if (hidden > 0) scrollBy(0, hidden + margin);
}

/**
 * Gives what is on show an address, for Back, for copying and for the link to another language.
 * @param {string} url
 * @param {"pushState" | "replaceState"} how
 */
export function moveTo(url, how = "pushState") {
  setAddress(url, how);
  for (const link of /** @type {HTMLAnchorElement[]} */ (parts(document, "a.language"))) {
    const here = new URL(location.href);
    here.searchParams.set("lang", new URL(link.href).searchParams.get("lang") ?? "");
    link.href = here.href;
  }
}

/**
 * Is moveTo for a result that nobody chose, which another language replaces with its own.
 * @param {string} url
 * @param {"pushState" | "replaceState"} how
 */
export function setAddress(url, how) {
  if (new URL(url, location.href).href !== location.href) history[how](null, "", url);
  state.shown = location.pathname + location.search;
}

/** The address of what is on show, or of another page, in no particular language. */
export function placeOf(address = state.shown ?? "") {
  const url = new URL(address, location.href);
  url.searchParams.delete("lang");
  url.searchParams.sort();
  return url.pathname + url.search;
}

/** "again" for a reload or another language, "back" for Back, and "link" for any other way here. */
export function howReached() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "back_forward") return "back";
  return navigation?.type === "reload" || (document.referrer && placeOf(document.referrer) === placeOf())
    ? "again"
    : "link";
}

/**
 * Reads what this browser remembers. Private windows may refuse storage, and then it remembers nothing.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @returns {string}
 */
export function recall(where, key) {
  try {
    return window[where].getItem(`archdemon.${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {string} value or "" to forget it
 * @returns {boolean} whether it was stored
 */
export function remember(where, key, value) {
  try {
    if (value) window[where].setItem(`archdemon.${key}`, value);
    else window[where].removeItem(`archdemon.${key}`);
    return true;
  } catch {
    return false;
  }
}

/** Twelve random letters and digits, the most that the server takes as the name of a press. */
export const newID = () => [...crypto.getRandomValues(new Uint32Array(12))].map((n) => (n % 36).toString(36)).join("");

// Back only has to load the address. The skip link changes no more than the hash.
state.shown = location.pathname + location.search;
addEventListener("popstate", () => state.shown === location.pathname + location.search || location.reload());

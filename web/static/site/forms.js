// Sends a form as one request for just the changed part of a page, and puts that part in place.

const patienceMs = 8000;
const page = document.documentElement.dataset;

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

/**
 * @param {HTMLFormElement} form
 * @returns {URLSearchParams} what the form would send
 */
export function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * Reads out the parts of an element that are marked data-say.
 * @param {HTMLElement} element
 */
export function announceNews(element) {
  announce(
    parts(element, "[data-say]")
      .map((news) => news.textContent)
      .join(" "),
  );
}

/**
 * Reads text out to screen readers.
 * @param {string} text
 */
export function announce(text) {
  part(document, "#announcer").textContent = text;
}

/**
 * Fetches a fragment. If that is #problem, or the network fails, it shows why,
 * leaves the page as it is, and returns null.
 * @param {string} url
 * @param {URLSearchParams | FormData} [form] posted, if given
 * @returns {Promise<HTMLElement | null>}
 */
async function fetchFragment(url, form) {
  const problem = part(document, "#problem");
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  try {
    const response = await fetch(url, {
      method: form ? "POST" : "GET",
      body: form,
      headers: { "X-Fragment": "true" },
      signal: giveUp.signal,
    });
    const template = document.createElement("template");
    template.innerHTML = await response.text();
    // A proxy's error page or a Wi-Fi portal has no element of ours, and throws.
    const fragment = part(template.content, "[id]");
    const isProblem = part(document, `#${fragment.id}`) === problem;
    problem.replaceChildren(...(isProblem ? fragment.childNodes : []));
    return isProblem ? null : fragment;
  } catch {
    problem.textContent = problem.dataset.offline ?? "";
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Replaces the element that has the fragment's id. Focus inside it goes to the
 * control with the same id, or else to the fallback.
 * @param {HTMLElement} fragment
 * @param {string} fallback a selector
 */
export function swapIn(fragment, fallback) {
  const old = part(document, `#${fragment.id}`);
  const focused = document.activeElement;
  const keepFocus = focused === document.body || old.contains(focused);
  old.replaceWith(fragment);
  if (keepFocus) {
    const twin = parts(fragment, ":is(button, input, select, textarea)[id]:enabled").find(
      ({ id, offsetParent }) => id === focused?.id && offsetParent,
    );
    (twin ?? parts(fragment, fallback)[0] ?? fragment).focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 * @returns {[string, (URLSearchParams | FormData)?]} the URL, and the body of a POST
 */
export function requestOf(form, button) {
  // Attributes, because a field named "action" or "method" hides the form's property.
  const setting = (/** @type {string} */ name) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const url = new URL(setting("action") ?? "", location.href);
  const data = new FormData(form);
  if (button?.name) data.append(button.name, button.value);
  if (setting("enctype") === "multipart/form-data") return [url.href, data];
  const fields = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  if (setting("method") === "post") return [url.href, fields];
  url.search = String(fields);
  return [url.href];
}

/**
 * Asks for a fragment, and shows it. A double tap must not act twice on the same state, so
 * while one request is out another is dropped, unless it differs and may overtake it.
 * @param {ReturnType<typeof requestOf>} request
 * @param {(fresh: HTMLElement) => unknown} show
 */
export async function send([url, body], show, overtakes = false) {
  if (page.busy && (!overtakes || page.busy === url)) return;
  page.busy = url;
  const fresh = await fetchFragment(url, body);
  if (page.busy !== url) return;
  delete page.busy;
  if (!fresh) return;
  for (const { id } of parts(part(document, `#${fresh.id}`), "details[id][open]")) {
    fresh.querySelector(`#${id}`)?.setAttribute("open", "");
  }
  show(fresh);
}

/**
 * Sends each matching form without a page load, unless its button is marked data-load.
 * @param {string} selector
 * @param {(fresh: HTMLElement, form: HTMLFormElement) => unknown} show
 */
export function sendForms(selector, show, overtakes = false) {
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const button = /** @type {HTMLButtonElement | null | undefined} */ (event.submitter);
    // Without submitter (Safari before 15.4), the plain form still says which button it was.
    if (event.defaultPrevented || !form.matches(selector) || button === undefined) return;
    if (button?.hasAttribute("data-load")) return;
    event.preventDefault();
    send(requestOf(form, button), (fresh) => show(fresh, form), overtakes);
  });
}

/**
 * Gives what is on show an address, for Back, for copying and for the link to another language.
 * @param {string} url
 * @param {"pushState" | "replaceState"} how
 */
export function moveTo(url, how = "pushState") {
  setAddress(url, how);
  for (const link of /** @type {HTMLAnchorElement[]} */ (parts(document, ".language"))) {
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
  page.shown = location.pathname + location.search;
}

// Back only has to load the address. The skip link changes no more than the hash.
page.shown = location.pathname + location.search;
addEventListener("popstate", () => page.shown === location.pathname + location.search || location.reload());

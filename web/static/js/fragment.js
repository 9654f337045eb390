// Asks the server for just the changed part of a page, and puts it in place.

const patienceMs = 8000;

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
export async function fetchFragment(url, form) {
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

// Every page loads this. It sends a form marked data-live as one request, and swaps in the fragment that comes
// back. A field marked data-send sends its form as soon as it changes, as the button that it names would.
//
// The fragment may set data-url (its address, for Back and for copying), data-focus (a selector, for when the
// focused control has gone), data-say (on what to read out) and data-show (on what to bring into view).
// It then gets a "swapped" event.
import { pressOf, send, sendForms, swapIn, whenFree } from "./forms.js";
import { announceNews, moveTo, parts, reveal } from "./page.js";

/**
 * @param {HTMLElement} fresh
 * @param {"pushState" | "replaceState"} how
 */
function show(fresh, how) {
  const old = document.getElementById(fresh.id);
  swapIn(fresh, fresh.dataset.focus ?? "button");
  if (fresh.dataset.url) moveTo(fresh.dataset.url, how);
  announceNews(fresh);
  fresh.dispatchEvent(new CustomEvent("swapped", { bubbles: true, detail: old }));
  const answer = parts(fresh, ".alert")[0] ?? parts(fresh, "[data-show]")[0] ?? fresh.closest("[data-show]");
  const isTyping = document.activeElement?.matches("textarea");
  if (answer && !isTyping) reveal(answer, { whole: 1, start: 0.3 }[answer.getAttribute("data-show") ?? ""]);
}

/**
 * Sends a form that nobody pressed. It is looked up when its turn comes, since a swap may replace it first.
 * @param {() => [HTMLFormElement | null | undefined, (HTMLElement | null)?]} find gives it, and the button to send it with
 * @param {"pushState" | "replaceState"} how Back would never get past a step that the page takes by itself
 */
export function sendQuietly(find, how = "replaceState") {
  whenFree(() => {
    const [form, button] = find();
    if (form?.checkValidity()) send({ press: pressOf(form, button), form, quiet: true }, (fresh) => show(fresh, how));
  });
}

document.addEventListener("change", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const buttonId = field.getAttribute("data-send");
  if (buttonId === null) return;
  sendQuietly(() => {
    const twin = field.isConnected ? field : /** @type {HTMLInputElement | null} */ (document.getElementById(field.id));
    if (twin && twin !== field)
      Object.assign(twin, field.files ? { files: field.files } : { value: field.value, checked: field.checked });
    return [twin?.form, document.getElementById(buttonId || (twin?.form?.dataset.lastButton ?? ""))];
  }, "pushState");
});

sendForms("[data-live]", (fresh) => show(fresh, "pushState"));
sendForms("form");

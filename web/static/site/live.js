// Sends each form marked data-live as one request, and swaps in the fragment that comes back.
//
// The fragment may set data-url (its address, for Back and for copying), data-focus (a selector, for
// when the focused control has gone) and data-say (on what to read out). It then gets a "swapped" event.

import { announceNews, moveTo, sendForms, swapIn } from "./forms.js";

sendForms("[data-live]", (fresh) => {
  swapIn(fresh, fresh.dataset.focus ?? "button");
  if (fresh.dataset.url) moveTo(fresh.dataset.url);
  announceNews(fresh);
  fresh.dispatchEvent(new CustomEvent("swapped", { bubbles: true }));
});

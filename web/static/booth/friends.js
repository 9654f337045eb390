// Among friends, one phone holds the table and sits at it.

import "../site/copy.js";
import { part } from "../site/page.js";
import { settle } from "../site/presses.js";
import { holdTable } from "./holder.js";
import { control, morph } from "./live.js";
import "./phone.js";

const bar = part(document, "#deal-bar");

bar.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button || button.hasAttribute("data-sending")) return;
  button.setAttribute("data-sending", "");
  await control({ action: "start" });
  button.removeAttribute("data-sending");
});

holdTable("friends", "#deal-bar", (html) => {
  const wasHidden = bar.hidden;
  morph(bar, part(html, "#deal-bar"));
  if (wasHidden && !bar.hidden) settle(part(bar, "button"));
});

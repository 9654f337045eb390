// The log is copied as it stands, with whatever has been typed in it.
import "../paste/paste.js";
import "./kept.js";
import { part } from "../site/page.js";

document.addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof HTMLElement && target.id === "copy-log")
      target.dataset.copy = /** @type {HTMLTextAreaElement} */ (part(document, "#log")).value;
  },
  true,
);

// On a page of invented names, another set is invented too.
import { lastButtons } from "../paste/paste.js";
import { part } from "../site/forms.js";

if (document.querySelector("#outcome [data-invented]")) {
  lastButtons.set(part(document, "#generator"), part(document, "#invent"));
}

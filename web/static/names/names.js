// On a page of invented names, another set is invented too.
import "../paste/paste.js";
import { part } from "../site/page.js";

if (document.querySelector("#outcome [data-invented]")) part(document, "#generator").dataset.lastButton = "invent";

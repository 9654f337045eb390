// What bundle.js is made from: every script of the home page and the solo game, so that Play waits for none.
import "../site/live.js";
import "../site/copy.js";

if (document.getElementById("game")) import("../solo/game.js");
if (document.documentElement.hasAttribute("data-kiosk")) import("../kiosk/kiosk.js");

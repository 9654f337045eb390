// One visitor's phone. It keeps a single poll open, and repeats its intent until the table shows it.

import { sound } from "../cards/suspense.js";
import { part, parts, recall, remember, showProblem } from "../site/page.js";
import { pace } from "./beats.js";
import { ask, follow, morph, reasonFor, retryMs, showTimes, sleep } from "./live.js";
import { showRoom } from "./names.js";
import { savePicture } from "./ticket.js";

// A press this soon after a card or other buttons came was meant for those before.
const settleMs = 400;

const phone = part(document, "#phone");
const changed = follow(phone);
const present = pace(phone, () => "loud" in phone.dataset);
const lastGameKey = `last-game.${document.body.dataset.table}`;
const rulingsKey = `rulings.${document.body.dataset.table}`;
const pendingKey = `intent.${document.body.dataset.table}`;
const choices = () => parts(phone, "#choices, #shadow")[0]?.dataset;
const takesPresses = () => !phone.matches("[data-settling], [data-revealing]");
const roundOffered = () =>
  `${choices()?.game} ${choices()?.hand} ${choices()?.round} ${parts(phone, "button").map(({ id }) => id)}`;

/** @type {Record<string, string> | null} */
let pending = JSON.parse(recall("sessionStorage", pendingKey) || "null");
let seen = phone.dataset.step ?? "0";
let hangUp = new AbortController();
let round = roundOffered();
let roundShown = Number.NEGATIVE_INFINITY;
// Why the last intent was refused. It stays up until the next one.
let refusal = "";
let nameRefusal = "";

/** Shows a press at once, before the table has it, and keeps it through a reload. */
function showPending() {
  remember("sessionStorage", pendingKey, pending ? JSON.stringify(pending) : "");
  phone.toggleAttribute("data-sending", pending !== null);
  const offered = choices();
  if (
    !offered ||
    pending?.intent === "shadow_leave" ||
    ["game", "hand", "round"].some((name) => offered[name] !== pending?.[name])
  )
    return;
  if (!offered.chosen) offered.chosen = pending?.intent;
  part(phone, `#${offered.chosen}`).setAttribute("aria-pressed", "true");
}

/** @param {Record<string, string>} intent */
function send(intent) {
  pending = intent;
  [refusal, nameRefusal] = ["", ""];
  showPending();
  hangUp.abort();
}

/** Keeps the way to a replay once the next game has taken its place. */
function keepLastGame() {
  const replay = phone.querySelector("#replay")?.getAttribute("href");
  const { rulings } = phone.dataset;
  // A link from before the host's latest ruling may hold the name that it was about.
  if (replay || (rulings && rulings !== recall("localStorage", rulingsKey))) {
    remember("localStorage", lastGameKey, replay ?? "");
    remember("localStorage", rulingsKey, rulings ?? "");
  }
  const last = recall("localStorage", lastGameKey);
  const footer = part(document, "#last-game");
  footer.hidden = !last || Boolean(replay || phone.querySelector("#choices"));
  if (last) part(footer, "a").setAttribute("href", last);
}

/** A name lasts from one table to the next. */
function keepName() {
  const box = phone.querySelector("input");
  if (box) box.value ||= recall("localStorage", "name");
  showRoom(nameRefusal);
}

function settle() {
  if (roundOffered() !== round) [round, roundShown] = [roundOffered(), performance.now()];
  phone.toggleAttribute("data-settling", performance.now() - roundShown < settleMs);
  if (phone.hasAttribute("data-settling")) setTimeout(settle, settleMs / 4);
}

/** @param {HTMLElement} fresh */
function show(fresh) {
  // While the server finds the table again, the game stays in view.
  if (fresh.dataset.notice === "no_table" && phone.dataset.notice !== "no_table") {
    showProblem(part(fresh, "#notice").textContent ?? "");
    return;
  }
  showProblem(refusal);
  const isTaken = fresh.dataset.notice === "name_taken";
  if (isTaken) nameRefusal = parts(fresh, "#name-note")[0]?.textContent ?? "";
  const hadFocus = phone.contains(document.activeElement);
  const [wasCalled, hadTickets] = ["called" in phone.dataset, parts(phone, ".ticket").length];
  morph(phone, fresh);
  showTimes();
  if ("called" in phone.dataset && !wasCalled) sound("chime");
  if (parts(phone, ".ticket").length > hadTickets) {
    sound("win");
    scrollTo(0, 0);
  }
  if (hadFocus && !phone.contains(document.activeElement)) phone.focus({ preventScroll: true });
  showPending();
  settle();
  changed();
  keepLastGame();
  keepName();
  if (isTaken) phone.querySelector("input")?.focus();
}

async function poll() {
  for (let failures = 0; ; ) {
    hangUp = new AbortController();
    const sent = pending;
    const answer = await ask("poll", { seen, ...sent }, hangUp);
    if (pending !== sent) continue;
    const fresh = parts(answer.html, "#phone")[0];
    if (fresh) {
      failures = 0;
      seen = fresh.dataset.step ?? seen;
      if (!fresh.hasAttribute("data-pending")) pending = null;
      present(fresh, () => show(fresh));
    } else if (answer.status === 400 && sent) {
      [pending, refusal] = [null, answer.problem];
      showProblem(refusal);
      showPending();
    } else if (++failures > 1 || answer.status !== 0) {
      showProblem(reasonFor(answer));
      await sleep(retryMs);
    }
  }
}

phone.addEventListener("submit", (event) => {
  event.preventDefault();
  const box = phone.querySelector("input");
  // Each card settles the page, and must not make someone who is joining tap again.
  if (!takesPresses() && !phone.querySelector("#shadow")) return;
  if (box?.getAttribute("aria-invalid") === "true" && !nameRefusal) return box.focus();
  send({ intent: "join", name: box?.value ?? "", nickname: String(box?.value.trim() === "") });
});

phone.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const { intent, save } = button?.dataset ?? {};
  const offered = choices();
  if (save) savePicture(/** @type {HTMLElement} */ (button?.closest(".ticket")), save);
  // One intent is sent at a time, and a place in the queue matters more than playing along.
  if (!intent || !takesPresses() || (intent === "shadow_leave" && pending)) return;
  if (intent === "quit") send({ intent });
  else if (offered && !offered.chosen)
    send({ intent, game: offered.game ?? "", hand: offered.hand ?? "", round: offered.round ?? "" });
});

// After a locked screen, Back or a change of network, the open poll may be dead without knowing it.
document.addEventListener("visibilitychange", () => document.hidden || hangUp.abort());
addEventListener("pageshow", (event) => event.persisted && hangUp.abort());
addEventListener("online", () => hangUp.abort());

phone.addEventListener("input", () => {
  remember("localStorage", "name", phone.querySelector("input")?.value ?? "");
  nameRefusal = "";
  showRoom();
});

keepLastGame();
keepName();
showTimes();
showPending();
poll();

// Says how many games reach the score that earns a ticket, as the host types it.

import { parts } from "../site/page.js";
import { asFragment, load } from "./live.js";

const note = parts(document, "#chance")[0];
const form = note?.closest("form");
let asked = "";

async function showChance() {
  if (!note || !form) return;
  const fields = new FormData(form);
  const [seats = "", hands = "", score = ""] = ["seats", "hands", "prize_at"].map((name) => String(fields.get(name)));
  if (asked === [seats, hands, score].join()) return;
  asked = [seats, hands, score].join();
  const own = asked;
  // The first preset does not go by the form's seats and hands.
  const tables = [{ seats, hands }];
  if (document.getElementById("busy") && `${seats} ${hands}` !== "8 3") tables.unshift({ seats: "8", hands: "3" });
  const lines = await Promise.all(
    (Number(score) > 0 ? tables : []).map(async (table) => {
      const query = new URLSearchParams({ ...table, prize_at: score });
      const { html } = await load(`${note.dataset.url}?${query}`, { headers: asFragment });
      return html.querySelector("#chance-of, .detail")?.textContent ?? "";
    }),
  );
  if (asked === own) note.textContent = [...new Set(lines)].join(" ");
}

form?.addEventListener("input", showChance);
showChance();

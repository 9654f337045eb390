// A host's phone. It shows its number until it is paired, and then follows the table.

import { part, parts, showProblem } from "../site/page.js";
import { ask, follow, morph, reasonFor, retryMs, sleep } from "./live.js";

const status = part(document, "#remote");
const isPaired = "paired" in status.dataset;
const changed = follow(status);
const controls = isPaired ? import("./controls.js") : undefined;

async function poll() {
  for (let failures = 0; ; ) {
    const answer = await ask("host", { seen: status.dataset.step ?? "0" });
    const fresh = parts(answer.html, "#remote")[0];
    if (!fresh) {
      if (++failures > 1) showProblem(reasonFor(answer));
      await sleep(retryMs);
      continue;
    }
    if ("paired" in fresh.dataset !== isPaired) return location.reload();
    if (failures > 1) showProblem("");
    failures = 0;
    if (controls) (await controls).showControls(answer.html);
    else morph(status, fresh);
    changed();
  }
}

poll();

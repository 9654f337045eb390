// The link and the address follow the locks.
import "../paste/paste.js";
import { moveTo, part, parts } from "../site/page.js";

const locks = () => /** @type {HTMLInputElement[]} */ (parts(document, "[id^=lock]"));
const sentences = () => parts(document, ".hook .telling span");

/** Every part goes into the link, so that it gives what is on show whichever are locked. */
function followLocks() {
  const link = /** @type {HTMLAnchorElement} */ (part(document, "#link"));
  const url = new URL(link.href);
  const seed = url.searchParams.get("seed") ?? "";
  for (const name of ["lock", "keep", "seed"]) url.searchParams.delete(name);
  for (const [i, lock] of locks().entries()) {
    url.searchParams.append(lock.checked ? "lock" : "keep", lock.value);
    sentences()[i].toggleAttribute("data-locked", lock.checked);
  }
  for (const spare of parts(document, "[data-spare]"))
    url.searchParams.append(spare.dataset.spare ?? "", spare.getAttribute("value") ?? "");
  // A lock can end in a dash, which chat programs cut from the end of a link.
  url.searchParams.append("seed", seed);
  link.href = url.href;
  moveTo(url.href + location.hash, "replaceState");
}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "lock") followLocks();
});

document.addEventListener("click", (event) => {
  // The parts on show are about to be replaced, so a lock would come too late.
  if (document.documentElement.dataset.busy && locks().includes(/** @type {HTMLInputElement} */ (event.target)))
    event.preventDefault();
  const at = sentences().indexOf(/** @type {HTMLElement} */ (event.target));
  if (at >= 0 && getSelection()?.isCollapsed) locks()[at].click();
});

// Draws a ticket as a picture, to keep.

import { part, parts } from "../site/page.js";
import { download } from "./live.js";

const [width, margin, lineHeight] = [720, 60, 64];

/**
 * @param {HTMLElement} ticket
 * @param {string} serial
 */
export function savePicture(ticket, serial) {
  const lines = parts(ticket, "[data-line]");
  const side = width - 2 * margin;
  const canvas = Object.assign(document.createElement("canvas"), {
    width,
    height: side + lines.length * lineHeight + 1.5 * margin,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, canvas.height);
  Object.assign(pen, { strokeStyle: "#ffb52e", lineWidth: 28, fillStyle: "#080d2b", textAlign: "center" });
  pen.strokeRect(0, 0, width, canvas.height);
  let y = margin / 2;
  for (const line of lines) {
    if (line.matches(".ticket-code")) {
      const code = /** @type {SVGSVGElement} */ (ticket.querySelector(".qr"));
      const scale = Math.floor(side / code.viewBox.baseVal.width);
      pen.setTransform(scale, 0, 0, scale, Math.round((width - scale * code.viewBox.baseVal.width) / 2), y + 20);
      pen.fill(new Path2D(part(code, "path").getAttribute("d") ?? ""));
      pen.resetTransform();
      y += side;
    }
    y += lineHeight;
    pen.font = line.matches("h2, .ticket-code") ? "bold 54px sans-serif" : "34px sans-serif";
    pen.fillText((line.textContent ?? "").replace(/\s+/g, " ").trim(), width / 2, y, side);
  }
  canvas.toBlob((picture) => picture && download(picture, `archdemon-ticket-${serial}.png`));
}

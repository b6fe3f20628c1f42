// The browser's own Print. A WebGL canvas prints black, and holds only the part of the page that is near the window.
import { page } from "../page";
import type { Frame } from "../wire";

/** Fits between the margins of Letter and of A4. */
const PAPER_WIDTH = 680;

/** Lays still copies over the whole page. `drawAt` draws it as if it were scrolled so far. */
export function makePrintCopy(drawAt: (scroll: number) => Frame | undefined): void {
  const width = page.sheet.clientWidth;
  let frame = drawAt(0);
  while (frame) {
    const copy = Object.assign(document.createElement("canvas"), {
      className: "print-copy",
      width: page.canvas.width,
      height: page.canvas.height,
    });
    copy.style.cssText = page.canvas.style.cssText;
    copy.getContext("2d")?.drawImage(page.canvas, 0, 0);
    page.canvas.before(copy);
    const covered = frame.canvas.y + frame.canvas.height;
    frame = covered + 1 < frame.pageHeight ? drawAt(covered) : undefined;
  }
  page.sheet.classList.add("copied");
  page.sheet.style.setProperty("--print-width", `${width}px`);
  page.sheet.style.setProperty("--print-zoom", String(Math.min(1, PAPER_WIDTH / width)));
}

export function removePrintCopy(): void {
  page.sheet.classList.remove("copied");
  for (const copy of page.sheet.querySelectorAll(".print-copy")) copy.remove();
}

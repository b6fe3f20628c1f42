// A grid keeps the focus and names its cursor, since moving the focus at each key would force a layout.

const RETIRE_MS = 400;

export function setCursor(cell: HTMLElement, id: number): void {
  cell.id = `cell-${id}`;
  cell.closest("table")?.setAttribute("aria-activedescendant", cell.id);
}

export const cursorOf = (grid: Element): HTMLElement | null =>
  document.getElementById(grid.getAttribute("aria-activedescendant") ?? "");

const retiredAt = new Map<HTMLElement, number>();
let resting = 0;

function removeRetired(before = Infinity): void {
  for (const [cell, at] of retiredAt) if (at < before && retiredAt.delete(cell)) cell.remove();
}

/**
 * A screen reader that sees its cell go before it hears of the next one reads out the neighbours. While the cursor
 * moves, old cells go only with its steps: a removal between two would make the second wait for a layout.
 */
export function retireCursor(cell: HTMLElement): void {
  for (const name of ["id", "aria-selected"]) cell.removeAttribute(name);
  cell.style.pointerEvents = "none";
  retiredAt.set(cell, performance.now());
  removeRetired(performance.now() - RETIRE_MS);
  clearTimeout(resting);
  resting = window.setTimeout(() => removeRetired(), RETIRE_MS);
}

// It hears after the browser's own layout.
const revealer = new IntersectionObserver((sightings) => {
  for (const { target, intersectionRatio } of sightings) {
    revealer.unobserve(target);
    if (intersectionRatio < 1) target.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});

export function revealCursor(grid: Element): void {
  const cursor = cursorOf(grid);
  if (cursor) revealer.observe(cursor);
}

// How paper and the plain page render a figure.
import { showTrouble } from "../page";
import { say } from "../words";
import type { Figure } from "./figure";
import { awaitsEncoder, prepareFor, readFigure } from "./read";

function svgElement(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export function svgOf({ width, height, items }: Figure, unit: "pt" | "px"): SVGElement {
  const svg = svgElement("svg", {
    viewBox: `0 0 ${width} ${height}`,
    width: `${width}${unit}`,
    height: `${height}${unit}`,
  });
  for (const item of items) {
    const { fill } = item;
    if ("path" in item) {
      const path = svgElement("path", { d: item.path, fill, stroke: item.stroke, "stroke-width": item.width });
      if (item.crisp) path.setAttribute("shape-rendering", "crispEdges");
      svg.append(path);
    } else {
      const text = svgElement("text", { x: item.x, y: item.y, fill, "text-anchor": item.anchor });
      text.style.font = item.font;
      text.textContent = item.text;
      svg.append(text);
    }
  }
  return svg;
}

const wanted = new WeakMap<Element, string>();

/** Keeps a figure, or with "" none, inside the element of an image. */
export function showFigure(image: Element, written: string): void {
  if (written === (wanted.get(image) ?? "")) return;
  wanted.set(image, written);
  if (!written) return image.replaceChildren();
  const render = (): void => {
    if (wanted.get(image) !== written) return;
    const svg = svgOf(readFigure(written, devicePixelRatio), "px");
    svg.setAttribute("aria-hidden", "true");
    image.replaceChildren(svg);
  };
  // At once, even where a QR code is still blank, so that the page does not shift later.
  render();
  if (!awaitsEncoder(written)) return;
  prepareFor(written).then(render, () =>
    showTrouble(say("That did not work. Check your internet, or open this page in a tab of its own, and try again.")),
  );
}

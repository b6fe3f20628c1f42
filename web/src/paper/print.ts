// Turns a document into elements that only the printer sees. styles/paper.css lays them out.
import { framed, offerOwnTab } from "../address";
import { say } from "../words";
import { type Block, type Drawing, readBlocks } from "./parts";

const PRINT_BEGINS_MS = 1500;
const ANCHORS = ["start", "middle", "end"];

/** A word that could be wider than the page: a long one, or one in a script with very wide letters. */
const WIDE_WORD = /\S{13}|[\u0530-\u1dff\u2e00-\uffff]/;

function svgElement(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

function svgOf({ width, height, figures, fillsPage }: Drawing): SVGElement {
  const svg = svgElement("svg", {
    viewBox: `0 0 ${width} ${height}`,
    width: `${width}pt`,
    height: `${height}pt`,
    class: fillsPage ? "fills-page" : "",
  });
  for (const figure of figures) {
    const { fill } = figure;
    if ("path" in figure) {
      svg.append(svgElement("path", { d: figure.path, fill, stroke: figure.stroke, "stroke-width": figure.width }));
    } else {
      const text = svgElement("text", { x: figure.x, y: figure.y, fill, "text-anchor": ANCHORS[figure.anchor] ?? "" });
      text.style.font = figure.font;
      text.textContent = figure.text;
      svg.append(text);
    }
  }
  return svg;
}

function pagesOf(blocks: Block[]): HTMLElement {
  const paper = document.createElement("div");
  paper.id = "paper";
  const add = (parent: Element, tag: string, text = ""): HTMLElement =>
    parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
  let page = add(paper, "section");
  let rows = page;
  let holder = page;
  for (const { kind, text, drawing } of blocks) {
    if (drawing) {
      page.append(svgOf(drawing));
      if (drawing.fillsPage) page.className = "whole";
    } else if (kind === "page") page = add(paper, "section");
    else if (kind === "ul") holder = add(page, kind);
    else if (kind === "tr") holder = add(rows, kind);
    else if (kind === "table") {
      const table = add(page, kind);
      holder = add(add(table, "thead"), "tr");
      rows = add(table, "tbody");
    } else if (kind === "td") add(holder, kind, text).classList.toggle("wide", WIDE_WORD.test(text));
    else add(["li", "th"].includes(kind) ? holder : page, kind, text);
  }
  return paper;
}

export async function print([title = "", ...parts]: string[]): Promise<void> {
  const paper = pagesOf(await readBlocks(parts));
  document.getElementById("paper")?.remove();
  document.body.prepend(paper);
  const usualTitle = document.title;
  document.title = title;
  // A strict frame ignores print() without a word.
  let began = false;
  window.addEventListener("beforeprint", () => (began = true), { once: true });
  window.print();
  if (framed) setTimeout(() => began || offerOwnTab(say("This page may not print.")), PRINT_BEGINS_MS);
  document.title = usualTitle;
  // Not on afterprint: a tablet lays the pages out again while its dialog is open.
  window.addEventListener("click", () => paper.remove(), { once: true, capture: true });
}

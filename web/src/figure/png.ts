import type { Figure } from "./figure";

/** Paints a figure on white, with its longer side so many pixels long. */
export function paintFigure({ width, height, items }: Figure, pixels: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  const scale = pixels / Math.max(width, height);
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  for (const item of items) {
    pen.fillStyle = item.fill;
    if ("path" in item) {
      const path = new Path2D(item.path);
      pen.strokeStyle = item.stroke;
      pen.lineWidth = item.width;
      pen.fill(path);
      pen.stroke(path);
    } else {
      pen.font = item.font;
      pen.textAlign = item.anchor === "middle" ? "center" : item.anchor;
      pen.fillText(item.text, item.x, item.y);
    }
  }
  return canvas;
}

// A figure as the browser renders it.

export type Item =
  | { path: string; fill: string; stroke: string; width: number; crisp?: true }
  | { text: string; x: number; y: number; font: string; anchor: "start" | "middle" | "end"; fill: string };

export interface Figure {
  width: number;
  height: number;
  items: Item[];
}

export interface RoleSpec {
  tag: keyof HTMLElementTagNameMap;
  /** Where the tag alone does not give it. */
  role?: string;
  /** Where the node's name goes. A field is the tag inside a <label>. */
  name: "label" | "text" | "field" | "data";
  /** Clicks on it go to the engine. */
  clickable?: true;
}

/** In the order of Role in src/ui/node.hpp. Tables repeat their roles, which positioning can take from the tags. */
export const ROLES: RoleSpec[] = [
  { tag: "div", name: "data" },
  { tag: "header", name: "label" },
  { tag: "nav", name: "label" },
  { tag: "main", name: "label" },
  { tag: "div", role: "group", name: "label" },
  { tag: "div", role: "toolbar", name: "label" },
  { tag: "div", role: "dialog", name: "label" },
  { tag: "h1", name: "text" },
  { tag: "h2", name: "text" },
  { tag: "h3", name: "text" },
  { tag: "p", name: "text" },
  { tag: "p", role: "alert", name: "text" },
  { tag: "div", role: "img", name: "label" },
  { tag: "div", role: "progressbar", name: "label" },
  { tag: "ul", name: "label" },
  { tag: "li", name: "text" },
  { tag: "button", name: "text", clickable: true },
  { tag: "a", name: "text", clickable: true },
  { tag: "button", role: "checkbox", name: "text", clickable: true },
  { tag: "div", role: "radiogroup", name: "label" },
  { tag: "button", role: "radio", name: "text", clickable: true },
  { tag: "input", name: "field" },
  { tag: "textarea", name: "field" },
  { tag: "select", name: "field" },
  { tag: "option", name: "text" },
  { tag: "table", role: "table", name: "label" },
  { tag: "table", role: "grid", name: "label" },
  { tag: "tr", role: "row", name: "label" },
  { tag: "th", role: "columnheader", name: "text" },
  { tag: "th", role: "rowheader", name: "text" },
  { tag: "td", role: "cell", name: "text" },
  { tag: "td", role: "gridcell", name: "text", clickable: true },
  { tag: "div", name: "data", clickable: true },
  { tag: "span", name: "data" },
];

/** As NodeFlag in src/ui/node.hpp. */
export const Flag = {
  Disabled: 1,
  Checked: 2,
  Toggle: 4,
  NoTabStop: 8,
  Invalid: 16,
  Numeric: 32,
  ReadOnly: 64,
  Inert: 128,
  Repeats: 256,
  TakesDigits: 512,
} as const;

import { framed, FROM_FRAME } from "../address";
import type { TreeNode } from "../wire";
import { Flag, ROLES, type RoleSpec } from "./roles";

const ALIGNMENTS = ["start", "start", "center", "end"];

function setAttribute(element: Element, name: string, value: string | false): void {
  if (value === false || value === "") element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The real element that lies over one drawn node. */
export class Twin {
  readonly spec: RoleSpec;
  /** What is placed on the page. */
  readonly box: HTMLElement;
  /** What takes focus and children: the box itself, or the field inside a label. */
  readonly control: HTMLElement;
  readonly madeAt = performance.now();
  private readonly words = new Text();
  private css = "";
  /** Each call to an element is slow, and most changes are of its place or its name alone. */
  private state = "";

  constructor(public node: TreeNode) {
    const spec = ROLES[node.role];
    if (!spec) throw new Error(`There is no role ${node.role}.`);
    this.spec = spec;
    this.box = this.control = document.createElement(spec.tag);
    if (spec.role) this.control.setAttribute("role", spec.role);
    if (spec.role === "grid") this.control.tabIndex = 0;
    if (spec.role === "dialog") this.control.setAttribute("aria-modal", "true");
    if (spec.name === "text") this.box.append(this.words);
    if (spec.name === "data") this.box.setAttribute("aria-hidden", "true");
    if (spec.name === "field") {
      this.box = document.createElement("label");
      this.box.append(this.words, this.control);
      // What children type stays on the device, away from spelling services and saved form entries.
      this.control.spellcheck = false;
      this.control.setAttribute("autocomplete", "off");
    }
    this.box.className = spec.clickable ? "node clickable" : "node";
  }

  has(flag: number): boolean {
    return (this.node.flags & flag) !== 0;
  }

  /** Whether two quick presses are two actions. */
  repeats(): boolean {
    return this.has(Flag.Repeats);
  }

  update(node: TreeNode): void {
    this.node = node;
    const { spec, box, control } = this;
    this.place();
    if (this.words.data !== node.name) this.words.data = node.name;
    if (spec.name === "label" || spec.name === "field") setAttribute(control, "aria-label", node.name);
    if (spec.name === "data") setAttribute(box, "data-name", node.name);
    const state = [node.flags, node.value, node.description].join();
    if (state !== this.state) this.showState();
    this.state = state;
  }

  private place(): void {
    const { rect, radius, style } = this.node;
    let css = `left:${rect.x}px;top:${rect.y}px;width:${rect.width}px;height:${rect.height}px;`;
    if (radius > 0) css += `border-radius:${radius}px;`;
    if (this.spec.name !== "label")
      css +=
        `font-size:${style.size}px;line-height:${Math.round(style.lineHeight)}px;font-weight:${style.bold ? 800 : 500};` +
        `text-align:${ALIGNMENTS[style.align] ?? ""};white-space:${style.oneLine ? "pre" : "pre-line"};`;
    if (this.spec.tag === "span") css += `color:#${style.rgb.toString(16).padStart(6, "0")}`;
    if (css !== this.css) this.box.style.cssText = this.css = css;
  }

  private showState(): void {
    const { spec, box, control, node } = this;
    setAttribute(control, "aria-description", node.description);
    // Not `disabled`, which would drop the focus and hide the reason that a click can give.
    setAttribute(control, "aria-disabled", this.has(Flag.Disabled) && "true");
    box.toggleAttribute("inert", this.has(Flag.Inert));
    if (spec.tag === "button" || spec.tag === "a")
      setAttribute(control, "tabindex", this.has(Flag.NoTabStop) ? "-1" : "0");
    const checked = String(this.has(Flag.Checked));
    switch (spec.role ?? spec.tag) {
      case "button":
        setAttribute(control, "aria-pressed", this.has(Flag.Toggle) && checked);
        return setAttribute(control, "aria-keyshortcuts", node.value);
      case "checkbox":
      case "radio":
        return setAttribute(control, "aria-checked", checked);
      case "gridcell":
        return setAttribute(control, "aria-selected", this.has(Flag.Checked) && "true");
      case "progressbar":
        return setAttribute(control, "aria-valuenow", node.value);
      case "a":
        setAttribute(control, "href", framed ? node.value.replace(/^#/, FROM_FRAME) : node.value);
        setAttribute(control, "target", !node.value.startsWith("#") && "_blank");
        return setAttribute(control, "aria-current", this.has(Flag.Checked) && "page");
      case "input":
      case "textarea":
        setAttribute(control, "aria-invalid", this.has(Flag.Invalid) && "true");
        control.toggleAttribute("data-takes-digits", this.has(Flag.TakesDigits));
        setAttribute(control, "inputmode", this.has(Flag.Numeric) && "numeric");
        return setAttribute(control, "readonly", this.has(Flag.ReadOnly) && "readonly");
    }
  }

  /** The engine has the last word on what a field holds. */
  showValue(): void {
    const { control, node } = this;
    if (control instanceof HTMLSelectElement) control.selectedIndex = Number(node.value);
    if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
      if (control.value !== node.value) control.value = node.value;
    }
  }
}

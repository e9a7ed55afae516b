// Fills the panels round the picture from a reply. All that it says stays text.

import { element } from "../dom.js";

/** @typedef {(name: string, value: string) => void} Change sets a parameter of the link */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Replaces what a panel holds, and keeps the keyboard on the control that had it.
 * @param {Element} panel
 * @param {Node[]} children
 */
function fill(panel, children) {
  const focused = panel.contains(document.activeElement) ? document.activeElement?.id : "";
  panel.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * @param {Knob} knob
 * @param {Change} change
 */
function knobRow({ name, value, options, min, max, unit }, change) {
  const control = options ? document.createElement("select") : document.createElement("input");
  control.append(...(options ?? []).map((option) => new Option(option.label, option.value)));
  Object.assign(control, { id: `knob-${name}`, onchange: () => change(name, control.value) });
  const row = make("label", { title: unit ?? "" }, make("span", {}, name), control);
  if (min < max) {
    const reading = row.appendChild(make("output", {}, value));
    Object.assign(control, { type: "range", min, max, oninput: () => (reading.value = control.value) });
  }
  control.value = value;
  return row;
}

/**
 * @param {Reply} reply
 * @param {Change} change
 */
export function showControls(reply, change) {
  fill(element("knobs", HTMLElement), (reply.knobs ?? []).map((knob) => knobRow(knob, change)));

  const overlays = element("overlays", HTMLFieldSetElement);
  const onchange = () => change("show", [...overlays.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value).join() || "none");
  overlays.hidden = !reply.overlays;
  fill(/** @type {Element} */ (overlays.lastElementChild), (reply.overlays ?? []).map(({ value, label, on }) =>
    make("label", {}, make("input", { type: "checkbox", id: `show-${value}`, value, checked: on, onchange }), label)));

  const layers = reply.layers ?? [];
  fill(element("layers", HTMLElement), layers.map((name, i) => make("button", {
    id: `layer-${i}`, ariaPressed: String(i === reply.layer), onclick: () => change("layer", i === layers.length - 1 ? "" : name),
  }, name)));
}

/**
 * @param {"li" | "div"} tag
 * @param {Swatch} swatch
 */
function swatchIn(tag, { text, colour }) {
  const made = make(tag, { className: colour && "swatch" }, text);
  made.style.setProperty("--colour", colour);
  return made;
}

/** @param {Reply} reply */
export function showKey({ key, table }) {
  fill(element("key", HTMLElement), (key ?? []).map((swatch) => swatchIn("li", swatch)));
  fill(element("table", HTMLElement), !table ? [] : [make("table", {},
    make("caption", {}, table.caption),
    make("tr", {}, ...table.head.map((text) => make("th", {}, text))),
    ...table.rows.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, ...(cell ?? []).map((swatch) => swatchIn("div", swatch)))))))]);
}

/** The branches that were opened or shut, by path, which stay so from seed to seed. @type {Map<string, boolean>} */
const opened = new Map();
const shortList = 20; // parts, up to which a top branch starts open

/**
 * @param {Fact[]} facts
 * @param {string} trunk
 * @returns {HTMLElement[]}
 */
function branches(facts, trunk) {
  return facts.filter((fact) => fact.parts || fact.value !== "").map(({ name, value = "", unit, parts }) => {
    const text = typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
    const line = [make("span", { className: "name" }, name), text, make("small", {}, unit ? ` ${unit}` : "")];
    if (!parts) return make("p", {}, ...line);
    const path = `${trunk}/${name}`;
    const open = opened.get(path) ?? (!trunk.includes("/") && (parts.length <= shortList || name === "chronicle"));
    const branch = make("details", { open }, make("summary", { onclick: () => opened.set(path, !branch.open) }, ...line), ...branches(parts, path));
    return branch;
  });
}

/** @param {Reply} reply */
export function showTree({ tree, generator }) {
  fill(element("tree", HTMLElement), branches(tree ?? [], generator));
}

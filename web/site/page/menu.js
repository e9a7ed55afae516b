// The start page's form.

import { element } from "./dom.js";

const form = element("new-run", HTMLFormElement);
const seed = element("seed", HTMLInputElement);

/** Returns the link's `tune` text: the ticked challenges, the moved sliders and what is forced. */
function chosenTune() {
  const parts = [];
  for (const field of [...form.querySelectorAll("input"), ...form.querySelectorAll("select")]) {
    if (field.closest("[hidden]")) continue;
    const { tune } = field.dataset;
    const value = field.value.replaceAll(",", " ").trim();
    if (tune === "" && field.matches(":checked")) parts.push(value);
    if (tune && value && !(field.type === "range" && value === "0")) parts.push(`${tune}:${value}`);
  }
  return parts.join(",");
}

/** Returns the link's parameters that the form sets. */
function chosenQuery() {
  const values = [...new FormData(form), ["tune", chosenTune()]].map((pair) => pair.map(String));
  return new URLSearchParams(values.filter(([, value]) => value.trim()));
}

/**
 * Gives the rule of the calling that is pointed at, or else of the one that is chosen.
 * @param {Event} event
 */
function showCalling({ type, target }) {
  const pointed = type === "pointerover" && target instanceof Element && target.closest("#callings label");
  const label = pointed || form.querySelector("[name=calling]:checked")?.closest("label");
  const [name, rule] = element("calling", HTMLElement).children;
  name.textContent = `${label?.getAttribute("title")}.`;
  rule.textContent = label?.querySelector("input")?.dataset.rule ?? "";
}

const callings = element("callings", HTMLFieldSetElement);
const middleCallings = [...callings.children];

/**
 * Offers the callings of the age that is chosen. What can be put in the world is listed only for the middle age.
 * @param {Event} event
 */
function showAge({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  const other = document.getElementById(`callings-${target.value}`);
  callings.replaceChildren(...(other instanceof HTMLTemplateElement ? [other.content.cloneNode(true)] : middleCallings));
  element("age", HTMLElement).textContent = target.dataset.about ?? "";
  element("force", HTMLDetailsElement).hidden = Boolean(other);
}

/** Lists what each decree in force adds. */
function showDecrees() {
  const chosen = Number(form.querySelector("select")?.value);
  for (const decree of element("decrees", HTMLOListElement).querySelectorAll("li")) decree.hidden = decree.value > chosen;
}

/**
 * Makes the form work. A link in the seed field stands as it is, whatever else is chosen.
 * @param {(link: string) => void} open
 * @param {(query: string) => void} roll is for when no seed is given.
 */
export function startMenu(open, roll) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const query = chosenQuery();
    if (/seed=|:\/\//i.test(seed.value)) open(seed.value);
    else if (query.has("seed")) open(`?${query}`);
    else roll(`${query}`);
  });
  element("daily", HTMLButtonElement).addEventListener("click", () => {
    seed.value = "daily";
    form.requestSubmit();
  });
  element("ages", HTMLFieldSetElement).addEventListener("change", showAge);
  form.addEventListener("change", showDecrees);
  for (const kind of ["change", "pointerover"]) {
    form.addEventListener(kind, showCalling);
    form.addEventListener(kind, ({ target }) => {
      const hint = target instanceof Element && target.closest("label")?.querySelector("input")?.dataset.hint;
      if (hint) element("hint", HTMLElement).textContent = hint;
    });
  }
}

/** Gives the menu the keyboard, without raising a phone's own. */
export function focusMenu() {
  if (matchMedia("(pointer: fine)").matches) seed.focus();
}

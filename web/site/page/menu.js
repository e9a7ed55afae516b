// The start page's form.

import { element } from "./dom.js";

const form = element("new-run", HTMLFormElement);
const seed = element("seed", HTMLInputElement);

/** Returns the link's `tune` text: the ticked challenges, the moved sliders and what is forced. */
function chosenTune() {
  const parts = [];
  for (const field of [...form.querySelectorAll("input"), ...form.querySelectorAll("select")]) {
    const { tune } = field.dataset;
    const value = field.value.replaceAll(",", " ").trim();
    if (tune === "" && field.matches(":checked")) parts.push(value);
    if (tune && value && !(field.type === "range" && value === "0")) parts.push(`${tune}:${value}`);
  }
  return parts.join(",");
}

/** Returns the link that the form describes. A pasted link stands as it is. */
function chosenLink() {
  if (/[?&]seed=/.test(seed.value)) return seed.value;
  const link = new URL(location.pathname, location.href);
  for (const [name, value] of new FormData(form)) {
    if (String(value).trim()) link.searchParams.set(name, String(value));
  }
  const tune = chosenTune();
  if (tune) link.searchParams.set("tune", tune);
  return link.href;
}

/**
 * Makes the form work.
 * @param {(link: string) => void} play
 */
export function startMenu(play) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play(chosenLink());
  });
  element("daily", HTMLButtonElement).addEventListener("click", () => {
    seed.value = "daily";
    form.requestSubmit();
  });
  for (const kind of ["change", "pointerover"]) {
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

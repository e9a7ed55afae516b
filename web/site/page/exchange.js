// What passes between the game and the rest of the player's machine: files, the
// clipboard and screen readers.

import { element } from "./dom.js";
import { dropped } from "./drop.js";

const picker = element("file", HTMLInputElement);

/**
 * Takes files from the picker, and those dropped anywhere on the page.
 * @param {(file: File) => void} take
 */
export function acceptFiles(take) {
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) take(file);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    for (const file of dropped(event.dataTransfer)) file.then(take);
  }, { capture: true });
}

/** Asks the player for a file. */
export function pickFile() {
  try {
    picker.showPicker(); // The game asks a frame after the press, when Safari ignores a click.
  } catch {
    picker.click();
  }
}

/**
 * Hands the player a file.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Opens a dialog, which a gamepad's B closes.
 * @param {HTMLDialogElement} dialog
 */
function showDialog(dialog) {
  dialog.showModal();
  const watch = setInterval(() => navigator.getGamepads?.().some((pad) => pad?.buttons[1]?.pressed) && dialog.close(), 30);
  dialog.addEventListener("close", () => clearInterval(watch), { once: true });
}

/**
 * Copies text, or shows it selected where the browser keeps its clipboard shut, as in a frame.
 * @param {string} text
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = element("shared", HTMLTextAreaElement);
    box.value = text;
    showDialog(element("share", HTMLDialogElement));
    box.select();
    return false;
  }
}

/**
 * Asks for a line of text, which cannot be typed or pasted into a canvas.
 * @param {string} label
 * @param {string} text
 * @param {(answer: string | null) => void} done is given null if the player cancels
 */
export function askText(label, text, done) {
  const dialog = element("question", HTMLDialogElement);
  const field = element("answer", HTMLInputElement);
  element("asked", HTMLElement).textContent = label;
  field.value = text;
  dialog.returnValue = "";
  dialog.addEventListener("close", () => done(dialog.returnValue ? field.value : null), { once: true });
  showDialog(dialog);
  field.select();
}

/**
 * Takes links to worlds and runs that are pasted anywhere but in a field.
 * @param {(text: string) => void} take
 */
export function acceptLinks(take) {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (/[?&](seed|room)=|\/r\/[a-z2-7]{12}\b/.test(text) && !(event.target instanceof HTMLInputElement)) take(text);
  });
}

const keptMessages = 20;

/**
 * Has screen readers speak a message.
 * @param {string} text
 */
export function announce(text) {
  const log = element("messages", HTMLElement);
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.childElementCount > keptMessages) log.firstElementChild?.remove();
}

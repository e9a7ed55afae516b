// The lab. Its whole state is the query of its link.

import { element } from "../dom.js";
import { forward } from "../earlier.js";
import { acceptFiles, copy, pickFile, saveFile } from "../exchange.js";
import { ask, desktop, figureOf } from "./engine.js";
import { printGrid, showGrid } from "./grid.js";
import { hush, listen } from "./listen.js";
import { print } from "./paint.js";
import { showControls, showKey, showTree } from "./panels.js";
import { showFigure } from "./stage.js";

const largestPack = 4 << 20; // bytes; one more is sent, for the generators to refuse
const packPatience = 400; // milliseconds between looks at the desktop's pack
const generators = [...document.querySelectorAll("nav button")].map((button) => /** @type {HTMLButtonElement} */ (button));
const seed = element("seed", HTMLInputElement);
const play = element("play", HTMLAnchorElement);

let query = new URLSearchParams(location.search);
/** @type {{reply: Reply, figure: Figure} | undefined} */
let shown;
let packHash = "";
let busy = false;
let goingBack = false;
/** The query has changed since it was last asked about. */
let stale = false;

/** @type {(id: string, text: string) => void} */
const say = (id, text) => void (element(id, HTMLElement).textContent = text);

/** @param {unknown} error */
function complain(error) {
  const text = error instanceof Error ? error.message : String(error);
  say("problem", text.charAt(0).toUpperCase() + text.slice(1));
}

/** @param {Reply} reply */
function showPack({ problem, pack: { name, hash, faults } }) {
  packHash = hash;
  say("faults", faults?.join("\n") ?? "");
  if (faults) say("pack", `The pack ${name} cannot be used until these are mended. ${hash ? "The last sound pack" : "The game's own content"} is shown.`);
  else if (name) say("pack", `With the pack ${name} (${hash}).`);
  else say("pack", query.has("pack") && !problem ? `With the pack ${query.get("pack")}, which this browser has kept.` : "");
}

/** @param {Reply} reply */
async function show(reply) {
  showPack(reply);
  element("anyway", HTMLElement).hidden = !reply.needsPack;
  if (reply.problem) throw new Error(reply.problem);
  const figure = await figureOf(reply);
  if (stale) return;
  const many = query.has("grid");
  query = new URLSearchParams(reply.query);
  if (many) query.set("grid", "1");
  // Another generator or seed is a step that Back undoes. A slider's every notch is not.
  const step = shown && !goingBack && (reply.generator !== shown.reply.generator || reply.seed !== shown.reply.seed || many !== (element("many", HTMLElement).ariaPressed === "true"));
  history[step ? "pushState" : "replaceState"](null, "", `?${reply.query}${many ? "&grid=1" : ""}`);
  goingBack = false;
  shown = { reply, figure };
  document.title = `${reply.title} · Lawfall's lab`;
  if (document.activeElement !== seed) seed.value = reply.seed;
  for (const button of generators) {
    button.ariaPressed = String(button.dataset.generator === reply.generator);
    if (button.ariaPressed === "true") say("about", button.title);
  }
  say("title", reply.title);
  say("notes", reply.notes?.join("\n") ?? "");
  Object.assign(play, { hidden: !reply.play || many, href: `index.html?${reply.play}` });
  element("listen", HTMLElement).hidden = !reply.rate || many;
  element("reset", HTMLElement).hidden = !reply.knobs?.some(({ name }) => query.has(name));
  element("many", HTMLElement).ariaPressed = String(many);
  element("stage", HTMLElement).hidden = many;
  element("grid", HTMLElement).hidden = !many;
  showControls(reply, (name, value) => change({ ...(name === "biome" && { x: "", y: "" }), [name]: value })); // A block is found by its biome.
  showKey(many ? { ...reply, key: null, table: null } : reply);
  showTree(reply);
  if (many) await showGrid(reply, (code) => change({ seed: code, grid: "" }), () => !stale);
  else showFigure(figure);
}

/**
 * Sets parameters, or with empty values drops them, and shows the result. Changes
 * that come faster than the generators are merged.
 * @param {Record<string, string>} parameters
 */
async function change(parameters) {
  for (const [name, value] of Object.entries(parameters)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  hush();
  stale = true;
  if (busy) return;
  busy = true;
  document.body.ariaBusy = "true";
  while (stale) {
    stale = false;
    say("problem", "");
    await ask("view", query.toString()).then(show).catch(complain);
    if (!shown) say("title", "Nothing to show");
  }
  busy = false;
  document.body.ariaBusy = "false";
}

/**
 * Shows the news of a pack, and the view again if that is now made with another.
 * @param {Reply} reply
 */
function notePack(reply, again = reply.pack.hash !== packHash) {
  showPack(reply);
  if (again) change({ pack: "" });
}

/** @param {File} file */
async function usePack(file) {
  const bytes = new Uint8Array(await file.slice(0, largestPack + 1).arrayBuffer());
  const reply = await ask("pack", encodeURIComponent(file.name), bytes);
  notePack(reply, !reply.pack.faults);
}

async function watchPack() {
  await new Promise((later) => setTimeout(later, packPatience));
  if (!busy && !document.hidden) notePack(await ask("news", ""));
  watchPack().catch(complain);
}

/**
 * Gives a button an action on what is being shown.
 * @param {string} id
 * @param {(reply: Reply, figure: Figure) => unknown} action
 */
function offer(id, action) {
  element(id, HTMLElement).addEventListener("click", () => Promise.resolve(shown && action(shown.reply, shown.figure)).catch(complain));
}

/** @type {(reply: Reply, ending: string, bytes: ArrayBuffer) => void} */
const save = (reply, ending, bytes) => saveFile(`lawfall-${reply.generator}-${reply.seed}.${ending}`, new Uint8Array(bytes));

offer("next", (reply) => change({ seed: reply.next }));
offer("reset", (reply) => change(Object.fromEntries((reply.knobs ?? []).map(({ name }) => [name, ""]))));
offer("many", () => change({ grid: query.has("grid") ? "" : "1" }));
offer("listen", (reply) => listen(reply.query));
offer("json", async (reply) => save(reply, "json", (await ask("json", reply.query)).rest));
offer("png", (reply, figure) => (query.has("grid") ? printGrid() : print(figure)).toBlob(async (blob) => blob && save(reply, "png", await blob.arrayBuffer())));
offer("link", async () => {
  const { site } = document.body.dataset;
  await copy(site ? `${site}lab.html${location.search}` : location.href);
  say("link", "Copied");
  setTimeout(say, 1500, "link", "Copy link");
});
element("pick", HTMLElement).addEventListener("click", pickFile);
element("anyway", HTMLElement).addEventListener("click", () => change({ pack: "" }));
seed.addEventListener("change", () => change({ seed: seed.value }));
for (const button of generators) {
  button.addEventListener("click", () => change({ gen: button.dataset.generator ?? "", layer: "", show: "" }));
}
addEventListener("popstate", () => {
  [query, goingBack] = [new URLSearchParams(location.search), true];
  change({});
});
acceptFiles((file) => usePack(file).catch(complain));
if (desktop) {
  play.addEventListener("click", (event) => event.preventDefault());
  offer("play", (reply) => ask("play", reply.play));
}
if (!forward("lab.html")) change({}).then(() => (desktop ? watchPack() : undefined)).catch(complain);

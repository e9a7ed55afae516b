// Joins the start page to the game.

import "./wasm_exec.js";
import { fetchAge } from "./age.js";
import { keepSharp } from "./canvas.js";
import { element } from "./dom.js";
import { forward, handOver, hasVersion } from "./earlier.js";
import { acceptFiles, acceptLinks, announce, askText, copy, pickFile, saveFile } from "./exchange.js";
import { offerHeadset } from "./headset.js";
import { monitor } from "./monitor.js";
import { download, hasWebGL } from "./load.js";
import { recallLook, setLook } from "./look.js";
import { focusMenu, startMenu } from "./menu.js";
import { keepOffline } from "./offline.js";

const largestFileMB = 64;
const { body } = document;
const resume = element("resume", HTMLButtonElement);

/** @type {Game | undefined} */
let game;
/** What the player asked for while the game was still downloading. @type {((game: Game) => void)[]} */
const waiting = [];
let touched = false;
let startHeadset = () => {};

/**
 * @param {"menu" | "loading" | "game" | "failed"} view
 * @param {string} [problem]
 */
function show(view, problem = "") {
  body.dataset.view = view;
  element("problem", HTMLElement).textContent = problem;
  element("retry", HTMLElement).hidden = view !== "failed";
  const canvas = document.querySelector("canvas");
  if (canvas) canvas.inert = view !== "game";
  if (view === "game") canvas?.focus();
  if (view === "menu") focusMenu();
}

/** @param {(game: Game) => void} request */
function ask(request) {
  if (game) return request(game);
  waiting.push(request);
  if (body.dataset.view === "menu") show("loading");
}

/** Begins the download of any age that a link or a query names, without waiting for the game. @param {string} text */
function hasten(text) {
  const age = /(?:^|[?&])age=(\w+)/.exec(text)?.[1];
  if (age && body.dataset.ages?.split(" ").includes(age)) fetchAge(age);
}

/** @param {string} text a seed or a link */
function open(text) {
  hasten(text);
  ask((game) => game.open(text));
}

/** Opens the page's own link, and reports whether an earlier version's site has taken it. */
function openAddress() {
  const query = new URLSearchParams(location.search);
  if (!["seed", "room", "run"].some((name) => query.has(name))) return false;
  if (forward()) return true;
  open(location.href);
  return false;
}

/** @param {string} why something cannot be opened */
function refuse(why) {
  if (game) game.refuse(why);
  else element("problem", HTMLElement).textContent = why;
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > largestFileMB << 20) return refuse(`The file “${file.name}” is over ${largestFileMB} MB, so it is not a Lawfall file.`);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    ask((game) => game.openFile(file.name, bytes));
  } catch (error) {
    refuse(`The file “${file.name}” could not be read: ${error}`);
  }
}

/** What the game calls. */
const page = {
  announce, askText, copy, handOver, hasVersion, pickFile, saveFile, setLook, show,
  /** @param {Game} started */
  attach(started) {
    game = started;
    startHeadset();
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    // Until the game shows, the canvas must not take the keyboard from the form.
    canvas.inert = true;
    canvas.ariaLabel = "Lawfall";
    canvas.role = "application";
    body.classList.add("ready");
    const pause = waiting.length ? 2000 : 0; // Copying the game for offline play would slow the opening of a run.
    for (const request of waiting.splice(0)) request(game);
    setTimeout(keepOffline, pause, () => body.dataset.view === "menu" && !touched);
  },
  /** @param {string} link the run's, or nothing at the title */
  setLink(link) {
    resume.hidden = true;
    // The link may be to the site's public address, and a page can only change its own.
    history.replaceState(null, "", location.pathname + link.replace(/^[^?#]*/, ""));
  },
  /**
   * @param {string} link of the last unfinished run, or nothing
   * @param {number} turns
   */
  offerResume(link, turns) {
    Object.assign(resume, { hidden: !link, textContent: `Continue your run from turn ${turns}`, onclick: () => open(link) });
  },
  /** @param {string} news of the pack that new runs use */
  showPack(news) {
    Object.assign(element("pack", HTMLElement), { hidden: false, textContent: `${news} Reload the page to play without it.` });
  },
  /** @param {string} lines that the game cannot show from behind the menu */
  showNotices(lines) {
    element("notices", HTMLElement).textContent = lines;
  },
  playable() {
    performance.mark("lawfall:playable");
  },
};

async function run() {
  const go = new Go();
  const progress = element("progress", HTMLProgressElement);
  let program;
  try {
    const downloading = download(go.importObject, (bytes) => (progress.value = bytes));
    // The first context takes long to make. With a link there is no form for that to stall.
    if (waiting.length) setTimeout(hasWebGL);
    [program, startHeadset] = await Promise.all([downloading, offerHeadset()]);
  } catch (error) {
    return show("failed", `The game could not be downloaded. Check your connection and try again.\n(${error})`);
  }
  keepSharp();
  await go.run(program);
  game = undefined;
  // Asking for WebGL can stall the page, so it is left until the game has failed.
  if (!hasWebGL()) {
    show("failed", "Lawfall needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.");
  } else if (body.dataset.view !== "failed") {
    show("failed", "The game has stopped. Try again, to go on from your last saved turn.");
  }
}

Object.assign(globalThis, { lawfallPage: page, lawfallMonitor: monitor, lawfall: Object.freeze({ status: () => game?.status() ?? null }) });
startMenu(open, (query) => {
  hasten(query);
  ask((game) => game.roll(query));
});
acceptFiles(openFile);
acceptLinks(open);
element("pick", HTMLElement).addEventListener("click", pickFile);
element("retry", HTMLElement).addEventListener("click", () => location.reload());
for (const button of document.querySelectorAll("button")) {
  const { screen } = button.dataset;
  if (screen) button.addEventListener("click", () => ask((game) => game.show(screen)));
}
addEventListener("input", () => (touched = true));
addEventListener("hashchange", openAddress);
addEventListener("gamepadconnected", () => (element("pad", HTMLElement).hidden = false));
recallLook();
focusMenu();
performance.mark("lawfall:usable");
if (!openAddress()) run();

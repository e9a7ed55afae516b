// Holds a WebXR session for the game, which decides where its layers hang and what
// the controllers mean. The other side is in game/client/xr.

import { sizeCanvas } from "./canvas.js";
import { element } from "./dom.js";
import { Eyes } from "./eyes.js";

/** As game/client/xr/rig numbers them. */
const presences = { absent: 0, hidden: 1, "visible-blurred": 2, visible: 3 };
const layerCount = 2;
const askingMs = 1000;

const { body } = document;
const button = element("vr", HTMLButtonElement);
const mirror = document.createElement("canvas");
const picture = { width: 0, height: 0 };
/** The game's calls for an animation frame that have not been answered. @type {Set<FrameRequestCallback>} */
const awaited = new Set();

/** @type {XRSession | undefined} */
let session;
/** The canvas on which the game stacks its layers. @type {HTMLCanvasElement} */
let layers;
/** @type {Eyes | undefined} */
let eyes;
/** @type {Panel[]} */
let panels = [];
/** @type {HeadsetReport} */
let report = { samples: [], recentred: false, farewell: "" };
let lastSample = "", entering = false, fresh = false;

/**
 * If the browser can show VR, readies the page for it. This must come before the game
 * starts, and what it returns must be called once the game has.
 */
export async function offerHeadset() {
  // Chrome on any Android phone offers a cardboard viewer, which has no controls.
  if (/Android.*Mobile Safari/.test(navigator.userAgent) && !/Quest|Oculus|Pico|Wolvic|VR/.test(navigator.userAgent)) return () => {};
  const unanswered = new Promise((giveUp) => setTimeout(giveUp, askingMs));
  if (!(await Promise.race([navigator.xr?.isSessionSupported("immersive-vr").catch(() => false), unanswered]))) return () => {};

  // A headset may stop the page's frames while it presents, so the game, which takes hold
  // of this function as it starts, is answered by the page or the headset, whichever is first.
  const pageFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const id = pageFrame((time) => once(time));
    /** @type {FrameRequestCallback} */
    const once = (time) => {
      cancelAnimationFrame(id);
      if (awaited.delete(once)) callback(time);
    };
    awaited.add(once);
    return id;
  };
  Object.assign(globalThis, { lawfallHeadset: headset });
  return () => {
    window.requestAnimationFrame = pageFrame;
    layers = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    // The first call decides a context's settings, and the game's own comes later.
    layers.getContext("webgl2", { stencil: true, preserveDrawingBuffer: true });
    button.hidden = false;
    button.onclick = () => (session ? headset.leave() : headset.enter());
    // The game takes clicks on the mirror, and drops one that costs its canvas the focus.
    for (const kind of ["mousedown", "contextmenu"]) mirror.addEventListener(kind, (event) => event.preventDefault());
  };
}

/** @type {Headset} */
const headset = {
  prepare(width, height) {
    Object.assign(mirror, Object.assign(picture, { width, height }), { id: "mirror" });
  },
  async enter() {
    if (session || entering) return;
    entering = true;
    try {
      await present(await /** @type {XRSystem} */ (navigator.xr).requestSession("immersive-vr"));
    } catch (error) {
      report.farewell = `the browser would not start VR (${error instanceof Error ? error.message : error})`;
      headset.leave();
    }
    entering = false;
  },
  leave() {
    session?.end().catch(() => {}); // It has ended already.
  },
  poll() {
    const told = report;
    report = { samples: [], recentred: false, farewell: "", head: told.head };
    return told;
  },
  hang(layer, panel) {
    panels[layer] = panel;
  },
  shake(side, strength, ms) {
    controller(side)?.hapticActuators?.[0]?.pulse(strength, ms);
  },
  drawn() {
    fresh = true;
    queueMicrotask(drawMirror); // by when the game has sent its drawing to the GPU
  },
};

/** @param {XRSession} granted */
async function present(granted) {
  session = granted;
  granted.addEventListener("end", () => {
    session = report.head = undefined;
    report.farewell ||= "the headset's session has ended";
    wear();
  });
  granted.addEventListener("visibilitychange", sample);
  if (!eyes || eyes.gl.isContextLost()) eyes = new Eyes(picture);
  const drawer = eyes;
  await drawer.gl.makeXRCompatible();
  // Text needs the panel's own resolution, which is more than a browser gives unasked.
  const framebufferScaleFactor = XRWebGLLayer.getNativeFramebufferScaleFactor(granted);
  const baseLayer = new XRWebGLLayer(granted, drawer.gl, { framebufferScaleFactor, depth: false });
  if (baseLayer.fixedFoveation) baseLayer.fixedFoveation = 0;
  granted.updateRenderState({ baseLayer });
  const room = await granted.requestReferenceSpace("local");
  room.addEventListener("reset", () => (report.recentred = true));
  panels = [];
  wear();

  granted.requestAnimationFrame(function onFrame(time, frame) {
    granted.requestAnimationFrame(onFrame);
    const viewer = frame.getViewerPose(room);
    report.head = viewer?.transform;
    sample();
    for (const answer of [...awaited]) answer(time);
    if (fresh) drawer.take(layers);
    fresh = false;
    drawer.draw(baseLayer, viewer?.views ?? [], panels);
  });
}

/** Turns the page into a mirror, or back. */
function wear() {
  body.classList.toggle("worn", Boolean(session));
  button.textContent = session ? "Leave VR" : "Enter VR";
  if (session) body.append(mirror);
  else mirror.remove();
  button.blur(); // or it would take the game's keys
  layers.focus({ preventScroll: true });
  sample();
  sizeCanvas(session && [picture.width, layerCount * picture.height]); // While worn it is just big enough for the layers.
}

function drawMirror() {
  const { width, height } = picture;
  for (let layer = 0; layer < layerCount; layer++) {
    mirror.getContext("2d", { alpha: false })?.drawImage(layers, 0, layer * height, width, height, 0, 0, width, height);
  }
}

/** @param {number} side 0 for the left and 1 for the right */
function controller(side) {
  return [...(session?.inputSources ?? [])].find((source) => source.handedness === ["left", "right"][side] && !source.hand)?.gamepad;
}

/** Reports the headset's state if it has changed. */
function sample() {
  const hands = [controller(0), controller(1)].map((pad) => ({
    buttons: pad?.buttons.map((b) => Boolean(b?.pressed)) ?? [],
    axes: [0, 1, 2, 3].map((axis) => pad?.axes[axis] ?? 0),
  }));
  const now = { presence: presences[session?.visibilityState ?? "absent"], hands };
  const summary = JSON.stringify(now);
  if (summary !== lastSample) report.samples.push(now);
  lastSample = summary;
}

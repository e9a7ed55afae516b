// Holds a WebXR session for the game, which decides what there is to see and what
// the hands mean. The other side is in game/client/xr.

import { element } from "./dom.js";
import { Painter } from "./painter.js";

/** As game/client/xr/rig numbers them. */
const presences = { absent: 0, hidden: 1, "visible-blurred": 2, visible: 3 };
const askingMs = 1000;

const { body } = document;
const button = element("vr", HTMLButtonElement);
/** The game's calls for an animation frame that have not been answered. @type {Set<FrameRequestCallback>} */
const awaited = new Set();

/** @type {XRSession | undefined} */
let session;
/** @type {Plan} */
let plan;
/** Those that are pinching or have their trigger pulled. @type {WeakSet<XRInputSource>} */
const selecting = new WeakSet();
/** @type {HeadsetReport} */
let report = { changes: [], latest: { presence: presences.absent, hands: [hand(), hand()] }, recentred: false, farewell: "" };
let lastChange = "", entering = false, begun = false;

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
    button.hidden = false;
    button.onclick = () => (session ? headset.leave() : headset.enter());
  };
}

/** @type {Headset} */
const headset = {
  prepare(given) {
    plan = given;
  },
  async enter() {
    if (session || entering) return;
    entering = true;
    try {
      await present(await /** @type {XRSystem} */ (navigator.xr).requestSession("immersive-vr", { optionalFeatures: ["hand-tracking"] }));
    } catch (error) {
      report.farewell = `the browser would not start VR (${error instanceof Error ? error.message : error}); check that the headset is on, and that this site may use it`;
      headset.leave();
    }
    entering = false;
  },
  leave() {
    session?.end().catch(() => {}); // It has ended already.
  },
  begin() {
    return !begun && (begun = true);
  },
  poll() {
    const told = report;
    report = { changes: [], latest: told.latest, recentred: false, farewell: "" };
    return told;
  },
  shake(side, strength, ms) {
    sources()[side]?.gamepad?.hapticActuators?.[0]?.pulse(strength, ms);
  },
};

/** @param {XRSession} granted */
async function present(granted) {
  session = granted;
  granted.addEventListener("end", () => {
    session = undefined;
    headset.painter?.close();
    headset.painter = undefined;
    report.farewell ||= "the headset's session has ended";
    wear();
  });
  const painter = new Painter(plan, { xrCompatible: true });
  await painter.gl.makeXRCompatible();
  // Text needs the panel's own resolution, which is more than a browser gives unasked.
  const baseLayer = new XRWebGLLayer(granted, painter.gl, { framebufferScaleFactor: XRWebGLLayer.getNativeFramebufferScaleFactor(granted) });
  granted.updateRenderState({ baseLayer, depthNear: plan.near, depthFar: plan.far });
  const room = await granted.requestReferenceSpace("local");
  if (session !== granted) return painter.close();
  room.addEventListener("reset", () => (report.recentred = true));
  // A hidden session has no frames. Focus is told by the next one, since until then the buttons are stale.
  granted.addEventListener("visibilitychange", () => granted.visibilityState === "visible" || sample());
  // A bare hand, or a gaze and a pinch, has no buttons to read, and may be gone by the next frame.
  for (const [kind, change] of /** @type {const} */ ([["selectstart", "add"], ["selectend", "delete"]])) {
    granted.addEventListener(kind, ({ inputSource, frame }) => {
      selecting[change](inputSource);
      if (isBare(inputSource)) sample(report.latest.head, (source) => frame.getPose(source.targetRaySpace, room)?.transform);
    });
  }
  headset.painter = painter;
  begun = false;
  wear();

  granted.requestAnimationFrame(function onFrame(time, frame) {
    granted.requestAnimationFrame(onFrame);
    const viewer = frame.getViewerPose(room);
    sample(viewer?.transform, (source) => frame.getPose(source.targetRaySpace, room)?.transform);
    // The eyes come first, so that they never wait for the game's frame.
    const eyes = viewer?.views.map((view) => ({
      projection: view.projectionMatrix, view: view.transform.inverse.matrix, viewport: /** @type {XRViewport} */ (baseLayer.getViewport(view)),
    }));
    painter.paint(baseLayer.framebuffer, eyes ?? [], report.latest.hands.map(({ aim }) => aim?.matrix));
    turns.port2.postMessage(time);
  });
}

/** Runs the game's frame in a task of its own, once the headset has been given its picture. */
const turns = new MessageChannel();
turns.port1.onmessage = (/** @type {MessageEvent<number>} */ { data: time }) => [...awaited].forEach((answer) => answer(time));

/** Turns the page into a mirror, or back. */
function wear() {
  body.classList.toggle("worn", Boolean(session));
  button.textContent = session ? "Leave VR" : "Enter VR";
  button.blur(); // or it would take the game's keys
  document.querySelector("canvas")?.focus({ preventScroll: true });
  sample();
}

/** Returns the left hand and the right. A pointer that is in neither stands in for a missing right. */
function sources() {
  const all = [...(session?.inputSources ?? [])].reverse(); // A pinch that comes and goes is listed after its hand.
  /** @param {XRHandedness} side */
  const inHand = (side) => all.find((source) => source.handedness === side);
  return [inHand("left"), inHand("right") ?? inHand("none")];
}

/** @param {XRInputSource} source */
function isBare(source) {
  return Boolean(source.hand) || !source.gamepad;
}

/**
 * @param {XRInputSource} [source]
 * @returns {HeadsetHand}
 */
function hand(source) {
  if (!source || isBare(source)) return { buttons: Number(Boolean(source && selecting.has(source))), axes: [0, 0, 0, 0], bare: true };
  const pad = /** @type {Gamepad} */ (source.gamepad);
  return { buttons: pad.buttons.reduce((bits, b, i) => bits | (Number(Boolean(b?.pressed)) << i), 0), axes: [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0), bare: false };
}

/**
 * Reports the headset's state.
 * @param {XRRigidTransform} [head]
 * @param {(source: XRInputSource) => XRRigidTransform | undefined} [aimOf]
 */
function sample(head, aimOf) {
  const held = sources(), hands = held.map(hand), presence = presences[(headset.painter && session?.visibilityState) ?? "absent"];
  const summary = JSON.stringify([presence, hands]);
  held.forEach((source, side) => (hands[side].aim = source && aimOf?.(source)));
  report.latest = { presence, head, hands };
  if (summary !== lastChange) report.changes.push(report.latest);
  lastChange = summary;
}

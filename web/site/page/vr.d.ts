// What the page offers the game of a WebXR headset. The other side is in game/client/xr.

/** What a painter must have ready for the diorama. */
interface Plan {
  vertexShader: string;
  fragmentShader: string;
  /** How many floats each of the vertex shader's inputs takes. */
  attributes: number[];
  vertexBytes: number;
  /** The size of the one buffer, and of the one texture. */
  quads: number;
  width: number;
  height: number;
  /** The bounds of what an eye sees, in metres. */
  near: number;
  far: number;
}

interface Camera {
  projection: Float32List;
  view: Float32List;
}

/** A controller in the xr-standard layout, with a bit for each button, or a bare hand. */
interface HeadsetHand {
  buttons: number;
  axes: number[];
  bare: boolean;
  aim?: XRRigidTransform;
}

/** The headset at one moment. The hands are the left and the right. */
interface HeadsetSample {
  presence: number;
  head?: XRRigidTransform;
  hands: HeadsetHand[];
}

/** What the headset has done since the last report. */
interface HeadsetReport {
  /** Each change of all but poses, in order. */
  changes: HeadsetSample[];
  latest: HeadsetSample;
  recentred: boolean;
  /** Why the headset has gone or never came. */
  farewell: string;
}

interface Headset {
  /** Takes the diorama's updates, while there is a session. */
  painter?: import("./painter.js").Painter;
  prepare(plan: Plan): void;
  enter(): void;
  leave(): void;
  /** Reports whether the painter needs a new diorama. */
  begin(): boolean;
  poll(): HeadsetReport;
  shake(side: number, strength: number, ms: number): void;
}

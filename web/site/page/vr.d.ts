// What the page offers the game of a WebXR headset. The other side is in game/client/xr.

/** A layer as it hangs in the room, in metres. */
interface Panel {
  position: DOMPointInit;
  orientation: DOMPointInit;
  width: number;
  height: number;
}

/** What the headset has done since the last report. */
interface HeadsetReport {
  /** Each change, in order. The hands are the left and the right, in the xr-standard layout. */
  samples: { presence: number; hands: { buttons: boolean[]; axes: number[] }[] }[];
  head?: XRRigidTransform;
  recentred: boolean;
  /** Why the headset has gone or never came. */
  farewell: string;
}

interface Headset {
  /** Gives the size of a layer in pixels. */
  prepare(width: number, height: number): void;
  enter(): void;
  leave(): void;
  poll(): HeadsetReport;
  hang(layer: number, panel: Panel): void;
  shake(side: number, strength: number, ms: number): void;
  /** Says that the game's canvas has new layers, one above the other. */
  drawn(): void;
}

// What the page and the compiled game offer each other. The other side is in wasm/.

/** The run being played or watched. */
interface Status {
  seed: string;
  turn: number;
  hash: string;
  outcome: string;
}

/** The running game. */
interface Game {
  /** Opens a seed or a link. */
  open(text: string): void;
  /** Starts a run on a random seed, with the settings in a query. */
  roll(query: string): void;
  /** Opens a recording, an export or a pack. */
  openFile(name: string, bytes: Uint8Array): void;
  /** Says why something cannot be opened, over whatever is on screen. */
  refuse(why: string): void;
  /** Shows one of the game's own screens. */
  show(screen: string): void;
  status(): Status | null;
}

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

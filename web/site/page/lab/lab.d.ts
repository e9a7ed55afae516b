// What the lab's page is told. The other side is Reply, in game/tools/lab.

interface Choice { value: string; label: string }
interface Swatch { text: string; colour: string }
interface Label extends Swatch { x: number; y: number; below: boolean }
interface Knob { name: string; value: string; options?: Choice[]; min: number; max: number; unit?: string }
interface Fact { name: string; value?: string | number | boolean; unit?: string; parts?: Fact[] }

interface Reply {
  problem: string;
  needsPack: boolean;
  pack: { name: string; hash: string; faults: string[] | null };

  query: string;
  generator: string;
  seed: string;
  next: string;
  title: string;
  play: string;
  rate: number;

  knobs: Knob[] | null;
  layers: string[] | null;
  layer: number;
  overlays: (Choice & { on: boolean })[] | null;
  notes: string[] | null;

  width: number;
  height: number;
  labels: Label[] | null;
  key: Swatch[] | null;
  table: { caption: string; head: string[]; rows: (Swatch[] | null)[][] } | null;
  tree: Fact[] | null;

  /** The bytes after the first line. */
  rest: ArrayBuffer;
}

/** A picture and the labels on it. */
interface Figure { picture: ImageBitmap; labels: Label[] }

/** Set by the compiled lab. */
declare var lawfallLab: (question: string, query: string, file: Uint8Array, done: (answer: Uint8Array<ArrayBuffer>) => void) => void;

// What the page's scripts hand to each other. A kernel's own types are in its kernel.d.ts.

export type Value = number | boolean | string | null;

/** A seat, or `EVERYONE`. Null without seats. */
export type Viewer = string | null;

export interface Piece {
  kind: string;
  design: string;
  title: string;
  fields: Record<string, Value>;
}

export interface Argument {
  zone: string;
  index: number;
  piece: Piece | null;
}

export interface Option {
  command: string;
  name: string;
  label: string | null;
  args: Argument[];
  indices: number[];
  reason: string | null;
  message: string | null;
}

/** What a viewer may know of a move. */
export interface Account {
  name: string | null;
  label: string | null;
  pieces: (Piece | null)[];
}

export interface Line {
  speaker: string | null;
  text: string;
  to?: string | null;
}

export interface Zone {
  name: string;
  seat: string | null;
  size: number;
  pieces: Piece[] | null;
  known?: { index: number | null; piece: Piece }[];
}

/** The indices of one of an array's sizes: numbers, or an enum's members. */
export type Axis = (number | string)[];

export interface Status {
  active: string;
  won: boolean;
  channels: { name: string; value: number }[];
  asking?: string | null;
  ranks?: Record<string, number> | null;
}

export interface KernelView extends Status {
  values: { name: string; value: Value | Value[] | Value[][]; maximum: number | null; hidden?: boolean }[];
  pieces: { name: string; piece: Piece | null; hidden?: boolean }[];
  lines: Line[];
  zones: Zone[];
  options: Option[];
  prompt?: string | null;
  sealed?: boolean;
  playing?: string[];
}

export interface ShownArray {
  name: string;
  axes: Axis[];
  /** The last index counts up first. */
  elements: Value[];
}

export interface View extends KernelView {
  playing: string[];
  values: { name: string; value: Value; maximum: number | null }[];
  arrays: ShownArray[];
}

export interface Play {
  copy(): Play;
  _call(name: string, args?: unknown[]): unknown;
}

/** What a policy would send, and the playthrough with the policy's dice moved on. */
export interface Choice {
  command: string | null;
  play: Play;
}

export interface Place {
  entry: string;
  seed: number;
  test: string | null;
  changes: Map<string, Value>;
  rival: string | null;
  seat: string | null;
}

export interface Session {
  place: Place;
  moments: Moment[];
  now: Moment;
  done: boolean;
  isRivalsMove(status: Status): boolean;
  take(choice: Choice): boolean;
}

export interface Moment {
  play: Play;
  before: Moment | null;
  /** The moment at which the move took effect. Null while it is sealed. */
  unsealed: Moment | null;
  command: string | null;
  reason: string | null;
  keepsSeal: boolean;
  mover: string;
  option: Option | undefined;
  status: Status;
  view(seat?: Viewer): View;
  saidTo(viewer: Viewer): Line[];
  recounted(viewer: Viewer): Account | null;
}

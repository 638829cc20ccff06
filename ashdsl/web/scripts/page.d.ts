// What the page's scripts hand to each other. A kernel's own types are in its kernel.d.ts.

export type { App } from "./app.js";
export type { Moment, Session } from "./session.js";

export type Value = number | boolean | string | null;

/** A seat, or `EVERYONE`. Null without seats. */
export type Viewer = string | null;

export interface Piece {
  id: number | null;
  kind: string;
  design: string;
  title: string;
  text: string;
  stats: Record<string, Value>;
  fields: Record<string, Value>;
  face?: Record<string, string>;
}

/** How the pieces of a kind are drawn. See looks.py. */
export interface Look {
  name: string;
  shape: "card" | "figure" | "token";
  parts: Record<string, string | undefined>;
  marks: string[];
  placed: string[];
  tint: string | null;
  gauge: [string, string] | null;
  face: string[];
  untold: string[];
  told: string[];
  titled?: string[] | null;
  fields: [name: string, type: string, usual: Value][];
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
  phase: string;
  active: string;
  won: boolean;
  encounter: number;
  broken: string[];
  channels: { name: string; value: number }[];
  lines: Line[];
  ledger: Record<string, Value>[];
  fault: object | null;
  asking?: string | null;
  ranks?: Record<string, number> | null;
}

export interface KernelView extends Status {
  values: { name: string; value: Value | Value[] | Value[][]; maximum: number | null; hidden?: boolean }[];
  pieces: { name: string; piece: Piece | null; hidden?: boolean }[];
  zones: Zone[];
  options: Option[];
  prompt?: string | null;
  sealed?: boolean;
  playing?: string[];
}

export interface ShownValue {
  name: string;
  value: Value;
  maximum: number | null;
}

export interface ShownArray {
  name: string;
  axes: Axis[];
  /** The last index counts up first. */
  elements: Value[];
}

export interface View extends KernelView {
  playing: string[];
  values: ShownValue[];
  arrays: ShownArray[];
}

export type GameEvent =
  | {
      type: "made" | "moved" | "removed";
      id: number | null;
      piece: Piece | null;
      from?: string;
      zone?: string;
    }
  | { type: "revealed"; piece: Piece; zone: string }
  | { type: "altered"; piece: Piece }
  | { type: "reacted"; piece: Piece | null }
  | { type: "shuffled"; zone: string }
  | { type: "changed"; name: string; value: Value | Value[] | Value[][]; hidden: boolean }
  | { type: "pointed"; name: string; piece: Piece | null; hidden: boolean }
  | { type: "rolled"; low: number; high: number; value: number }
  | { type: "said"; speaker: string | null; text: string }
  | { type: "ended"; won: boolean }
  | { type: "laid" | "left" | "asked" | "unsure" };

/** The kernel's public interface, as far as the page uses it. */
export interface Play {
  send(command: string): string | null;
  choose(policy: string | string[]): string | null;
  done(): boolean;
  status(): Status;
  view(seat: Viewer): KernelView;
  events(seat: Viewer): GameEvent[];
  preview(command: string): GameEvent[];
  recount(words: string[], seat: Viewer): Account;
  design(name: string): Piece;
  copies(name: string): Piece[];
  copy(): Play;
  save(): string;
  speak(language: string | null): void;
  memory(): string;
  remember(memory: string): void;
}

/** What a policy would send, and the playthrough with the policy's memory moved on. */
export interface Choice {
  command: string | null;
  play: Play;
}

export interface Place {
  entry: string;
  loop: string | null;
  seed: number;
  moves: string[];
  /** Which of the moves were rejected when they were made. Null if a link does not say. */
  refused: number[] | null;
  /** By the number of each move that a policy chose, what the policies then remembered. */
  memories: Record<number, string>;
  /** How often a move was undone after it had shown a secret. */
  peeks: number;
  test: string | null;
  changes: Map<string, Value>;
  rival: string | null;
  seat: string | null;
}

/** The moments up to the one on show. */
export interface Past {
  moments: import("./session.js").Moment[];
  now: import("./session.js").Moment;
  place: Place;
}

export interface Click {
  name: string;
  argument: string | number | null;
}

/** A line of a `table`, declared or guessed. */
export interface Placing {
  area: string;
  names: string[];
  shape: string | null;
  clicks: Click[];
}

interface Placed {
  name: string;
  label: string;
  area: string;
  seat: string | null;
  shape: string | null;
  clicks: Click[];
  isDeclared: boolean;
}

/** Zones that lie as one. In an array, `indices` says where. */
export type ZoneSpot = Placed & { sort: "zone"; zones: Zone[]; indices: number[] };

/** Something on the table. */
export type Spot =
  | ZoneSpot
  | (Placed & { sort: "zones"; axes: Axis[]; cells: (ZoneSpot | null)[] })
  | (Placed & { sort: "value"; item: ShownValue })
  | (Placed & { sort: "piece"; piece: Piece })
  | (Placed & { sort: "array"; array: ShownArray });

// The types of kernel.js, which ashdsl generated. Edit the spec, not this file.

export type Entry = never;
export type Policy = "random";
export type Reason = "unknownCommand" | "badIndex" | "notOffered";
export type Seat = never;
export type Ending = never;

export type Tunables = {
  "params.rewardGold"?: number;
  "params.turnLimit"?: number;
  "gold.start"?: number;
  "gold.gain"?: number;
  "gold.delay"?: number;
  "gold.inject"?: number;
  "gold.turns"?: number;
}
;

export interface Designs {
}

export type Value = number | boolean | string | null;

export interface Piece {
  kind: string;
  design: string;
  title: string;
  text: string;
  stats: Record<string, Value>;
  fields: Record<string, Value>;
}

export interface Channel {
  name: string;
  value: number;
  start: number;
  operator: ">=" | "<=" | null;
  limit: number | null;
  charges: Record<string, number>;
  perLoss: number | null;
}

export interface Option {
  /** The word to send. */
  command: string;
  name: string;
  label: string | null;
  /** The arguments that are pieces. */
  args: { zone: string; index: number; piece: Piece | null }[];
  /** For every argument, its index or the number itself. */
  indices: number[];
  /** Null if the command is legal. */
  reason: Reason | null;
  message: string | null;
}

export interface Status {
  entry: Entry;
  seed: number;
  phase: "fight" | "scene" | "over" | "blocked" | "fault";
  scene: string | null;
  ending: Ending | null;
  active: Seat | null;
  won: boolean;
  ended: boolean;
  encounter: number;
  rejects: number;
  broken: string[];
  channels: Channel[];
  /** What was said since the last accepted command. */
  lines: { speaker: string | null; text: string }[];
  ledger: Record<string, Value>[];
  fault: { code: string; position: string; site: string } | null;
}

export interface View extends Status {
  values: { name: string; value: Value; maximum: number | null }[];
  pieces: { name: string; piece: Piece | null }[];
  /** `pieces` is null where the zone is hidden. */
  zones: { name: string; seat: Seat | null; size: number; pieces: Piece[] | null }[];
  options: Option[];
}

export interface Play {
  legal(): string[];
  /** Null, or the reason for rejecting the command. */
  send(command: string): Reason | null;
  /** The command that a policy would send. A list gives a policy to each seat. */
  choose(policy: Policy | Policy[]): string | null;
  done(): boolean;
  digest(): string;
  status(): Status;
  view(seat?: Seat | null): View;
  copy(): Play;
  save(): string;
}

export class Fault extends Error {
  code: string;
  position: string;
  play: Play | null;
}

export function start(entry?: Entry | null, seed?: number, tunables?: Tunables): Play;
export function load(text: string): Play;

// The types of kernel.js, which ashdsl generated. Edit the spec, not this file.

export type Entry = "bridge";
export type Policy = "eager" | "careful" | "random";
export type Reason = "unknownCommand" | "badIndex" | "notOffered" | "mustFollow";
export type Seat = "north" | "south";
export type Ending = never;

export type Tunables = {
  "params.handSize"?: number;
  "params.komi"?: number;
}
  & { [name in `${Designs["card"]}.suit`]?: "oars" | "ropes" | "lanterns" }
  & { [name in `${Designs["card"]}.rank`]?: number }
  & { [name in `${Designs["card"]}.toll`]?: number }
;

export interface Designs {
  "card": "oar1" | "oar2" | "oar3" | "oar4" | "oar5" | "oar6" | "rope1" | "rope2" | "rope3" | "rope4" | "rope5" | "rope6" | "lamp1" | "lamp2" | "lamp3" | "lamp4" | "lamp5" | "lamp6";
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

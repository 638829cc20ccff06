// The types of kernel.js, which ashdsl generated. Edit the spec, not this file.

export type Entry = "combat" | "toll";
export type Policy = "greedy" | "random";
export type Reason = "unknownCommand" | "badIndex" | "notOffered" | "unplayable" | "noEnergy";
export type Seat = never;
export type Language = "en" | "zh";
export type Ending = "across" | "river";

export type Tunables = {
  "params.language"?: "english" | "chinese";
  "params.heroDesign"?: "player" | "dummy" | "troll" | null;
  "params.startHp"?: number;
  "params.energyMax"?: number;
  "params.handSize"?: number;
  "params.handLimit"?: number;
  "params.turnLimit"?: number;
  "params.vulnerablePercent"?: number;
  "params.weakPercent"?: number;
  "params.hpPercentPerFloor"?: number;
  "params.hpSpread"?: number;
  "params.commonWeight"?: number;
  "params.uncommonWeight"?: number;
  "params.rareWeight"?: number;
  "params.TOLL"?: number;
}
  & { [name in `${Designs["card"]}.count`]?: number }
  & { [name in `${Designs["card"]}.cost`]?: number }
  & { [name in `${Designs["card"]}.damage`]?: number }
  & { [name in `${Designs["card"]}.hits`]?: number }
  & { [name in `${Designs["card"]}.block`]?: number }
  & { [name in `${Designs["card"]}.vulnerable`]?: number }
  & { [name in `${Designs["card"]}.weak`]?: number }
  & { [name in `${Designs["card"]}.poison`]?: number }
  & { [name in `${Designs["card"]}.strength`]?: number }
  & { [name in `${Designs["card"]}.energy`]?: number }
  & { [name in `${Designs["card"]}.draws`]?: number }
  & { [name in `${Designs["card"]}.amount`]?: number }
  & { [name in `${Designs["card"]}.damageUp`]?: number }
  & { [name in `${Designs["card"]}.blockUp`]?: number }
  & { [name in `${Designs["card"]}.amountUp`]?: number }
  & { [name in `${Designs["card"]}.costX`]?: boolean }
  & { [name in `${Designs["card"]}.area`]?: boolean }
  & { [name in `${Designs["card"]}.exhausts`]?: boolean }
  & { [name in `${Designs["card"]}.retains`]?: boolean }
  & { [name in `${Designs["card"]}.playable`]?: boolean }
  & { [name in `${Designs["card"]}.aimed`]?: boolean }
  & { [name in `${Designs["card"]}.type`]?: "attack" | "skill" | "power" | "junk" }
  & { [name in `${Designs["card"]}.tier`]?: "starter" | "common" | "uncommon" | "rare" | "token" }
  & { [name in `${Designs["card"]}.rating`]?: number }
  & { [name in `${Designs["card"]}.appeal`]?: number }
  & { [name in `${Designs["card"]}.up`]?: number }
  & { [name in `${Designs["card"]}.stored`]?: number }
  & { [name in `${Designs["fighter"]}.baseHp`]?: number }
  & { [name in `${Designs["fighter"]}.blow`]?: number }
  & { [name in `${Designs["fighter"]}.firstFloor`]?: number }
  & { [name in `${Designs["fighter"]}.lastFloor`]?: number }
  & { [name in `${Designs["fighter"]}.pack`]?: number }
  & { [name in `${Designs["fighter"]}.hp`]?: number }
  & { [name in `${Designs["fighter"]}.maxHp`]?: number }
  & { [name in `${Designs["fighter"]}.block`]?: number }
  & { [name in `${Designs["fighter"]}.strength`]?: number }
  & { [name in `${Designs["fighter"]}.vulnerable`]?: number }
  & { [name in `${Designs["fighter"]}.weak`]?: number }
  & { [name in `${Designs["fighter"]}.poison`]?: number }
  & { [name in `${Designs["fighter"]}.intent`]?: "hitting" | "bracing" | "hexing" | "calling" }
  & { [name in `${Designs["fighter"]}.intentHits`]?: number }
;

export interface Designs {
  "card": "jab" | "duck" | "hammer";
  "fighter": "player" | "dummy" | "troll";
  "relic": never;
}

export type Value = number | boolean | string | null;

export interface Piece {
  /** The viewer's own number for it, while it knows the piece. Null for a seat, or a design's own piece. */
  id: number | null;
  kind: string;
  design: string;
  title: string;
  text: string;
  stats: Record<string, Value>;
  fields: Record<string, Value>;
  /** What the spec's `table` computes for a piece of this kind. */
  face?: Record<string, string>;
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

/** In a spec with translations, ids or tags. */
type Marked = { lineId?: string | null; tags?: string[] };
type Prompted = { promptId?: string | null; promptTags?: string[] };
type Said = { speaker: string | null; text: string; speakerName?: string | null } & Marked;

export interface Option extends Marked {
  /** The word to send. */
  command: string;
  name: string;
  label: string | null;
  /** The arguments that are pieces, and where each lies. */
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
  /** The seat that must answer, or else the one to move. */
  active: Seat | null;
  won: boolean;
  ended: boolean;
  encounter: number;
  rejects: number;
  broken: string[];
  channels: Channel[];
  /** What was said since the last accepted command. A line with `to` is for that seat alone. */
  lines: (Said & { to?: Seat | null })[];
  ledger: Record<string, Value>[];
  /** In a spec that asks: the name of the waiting question's first choice, or null. */
  asking?: string | null;
  /** In a spec with `score` or `rank`: each playing seat's rank once the fight has ended, or null. */
  ranks?: { [seat in Seat]?: number } | null;
  fault: { code: string; position: string; site: string } | null;
}

export interface View extends Status, Prompted {
  values: { name: string; value: Value; maximum: number | null; hidden?: true }[];
  pieces: { name: string; piece: Piece | null; hidden?: true }[];
  /** `pieces` is null where the zone is hidden. An array of zones has one for each element, as `grid[1,2]`. */
  zones: {
    name: string;
    seat: Seat | null;
    size: number;
    pieces: Piece[] | null;
    /** In a spec with `reveal`: those in a hidden zone that the seat has seen, and where if it knows. */
    known?: { index: number | null; piece: Piece }[];
  }[];
  options: Option[];
  /** In a spec that asks: the question's prompt. Null if it has none, and for a seat that is not asked. */
  prompt?: string | null;
  /** In a spec with `choose by every seat`: whether such a question waits. */
  sealed?: boolean;
  /** In a spec with `playing`: the seats that take part. */
  playing?: Seat[];
}

/** `id` and `piece` are null where the seat does not know the piece, and an index where it does not know that. */
type About = { id: number | null; piece: Piece | null };
type To = { zone: string; index: number | null };
type From = { from: string; fromIndex: number | null };

export type Event =
  | ({ type: "made" | "revealed" } & About & To)
  | ({ type: "moved" } & About & From & To)
  | ({ type: "removed" } & About & From)
  | { type: "shuffled"; zone: string; ids: number[] | null }
  | { type: "altered"; id: number; piece: Piece }
  | ({ type: "changed"; hidden: boolean } & Omit<View["values"][number], "hidden">)
  | { type: "pointed"; name: string; piece: Piece | null; hidden: boolean }
  | ({ type: "laid" } & View["zones"][number])
  | { type: "left"; name: string; section: "values" | "pieces" | "zones" }
  | ({ type: "reacted"; timing: "before" | "instead of" | "after"; rule: string } & About)
  | { type: "rolled"; low: number; high: number; value: number }
  | ({ type: "said" } & Said)
  | ({ type: "asked"; seat: Seat | null; name: string; prompt: string | null } & Prompted)
  | { type: "ended"; won: boolean };

/** Each part is null where it is a secret. */
export interface Recount {
  name: string | null;
  label: string | null;
  pieces: (Piece | null)[];
}

export interface Play {
  legal(): string[];
  /** Null, or the reason for rejecting the command. */
  send(command: string): Reason | null;
  /** The command that a policy would send. A list has one for each seat, and its last for any further seats. */
  choose(policy: Policy | Policy[]): string | null;
  done(): boolean;
  digest(): string;
  status(): Status;
  /** What that seat may know; with "*", what every seat does. */
  view(seat?: Seat | "*" | null): View;
  /** What the last command did, in order, as that seat may know it. */
  events(seat?: Seat | "*" | null): Event[];
  /** What the command is sure to do, for the seat to move. "unsure" ends it where dice or a secret decide. */
  preview(command: string): (Event | { type: "unsure" })[];
  /** That design's own piece, as it now reads. */
  design(name: string): Piece;
  /** Every piece of that design in any zone, secrets included. None has an id. */
  copies(name: string): Piece[];
  /** What that seat may know of the move `words[0]`, which is yet to be sent. Null if it is not legal. */
  recount(words: string[], seat?: Seat | "*" | null): Recount | null;
  languages(): Language[];
  /** Gives texts in that language from now on; with null, as the spec has them. */
  speak(language?: Language | null): void;
  /** A name, such as a zone's, in that language; or the name itself if it has no translation. */
  translate(name: string): string;
  /** What the policies remember, which a save leaves out: their dice, and their places in scripts. */
  memory(): string;
  remember(text: string): void;
  copy(): Play;
  save(): string;
  /** What the loaded save had, and this spec has no place for, such as "state.mood". Empty after `start`. */
  dropped(): string[];
}

export class Fault extends Error {
  code: string;
  position: string;
  play: Play | null;
}

export function start(entry?: Entry | null, seed?: number, tunables?: Tunables): Play;
export function load(text: string): Play;

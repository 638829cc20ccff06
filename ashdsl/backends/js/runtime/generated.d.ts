// What the generated part of a kernel gives the runtime. It is not part of the output.

declare const MAX_INT: number;
declare const SITES: Record<string, [number, ...string[]][]>;
declare const ENTRY_POINTS: Record<string, (s: State, ...args: unknown[]) => any>;
declare class State {
  histograms: Map<number, number>[];
}
declare function shareTunables(s: State, tuned: State): void;

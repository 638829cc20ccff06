// What the printer gives instance.js. It is not part of the output.

declare const MODULE: {
  binary: string;
  optimized: boolean;
  entryPoints: string[];
  constants: unknown[];
  codes: string[];
  sites: string[];
  references: string[];
  lists: [number, number][];
  addresses: Record<string, number>;
};

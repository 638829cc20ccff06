// Answers drawing.py: each line of JSON asks for a Vega-Lite chart as SVG, or for the layout of a graph.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

/** @type {Record<string, any>} */
const loaded = {};

/** The bundles are a browser's scripts, each of which defines one global. @param {string} file @param {string} name */
function library(file, name) {
  const text = () => readFileSync(new URL(`vendor/${file}.min.js`, import.meta.url), "utf8");
  return (loaded[file] ??= runInThisContext(`${text()}\n;${name}`));
}

/** About that of Arial, in ems. No font of this machine is read, so every machine draws the same. @param {string} letter */
function letterWidth(letter) {
  if (letter >= "\u2e80" || "…—MWmw@%".includes(letter)) return 1;
  if (" .,:;!|'()[]-fijlrtI".includes(letter)) return 0.31;
  return letter >= "A" && letter <= "Z" ? 0.7 : 0.57;
}

/** @param {object} spec */
function chart(spec) {
  const vega = library("vega", "vega");
  vega.textMetrics.width = (/** @type {{ fontSize?: number, fontWeight?: string }} */ item, /** @type {unknown} */ text) => {
    const ems = Array.from(String(text ?? ""), letterWidth).reduce((sum, width) => sum + width, 0);
    const width = ems * (item.fontSize ?? 11) * (item.fontWeight === "bold" ? 1.08 : 1);
    return Math.min(width, /** @type {{ limit?: number }} */ (item).limit || Infinity);
  };
  const compiled = library("vega-lite", "vegaLite").compile(spec, { logger: vega.logger(vega.Error) }).spec;
  return new vega.View(vega.parse(compiled), { renderer: "none" }).toSVG();
}

/** @param {object} wanted */
async function graph(wanted) {
  loaded.viz ??= await createRequire(import.meta.url)("./vendor/viz.cjs").instance();
  return loaded.viz.renderJSON(wanted, { format: "json0" });
}

for await (const line of createInterface({ input: process.stdin })) {
  const [kind, request] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(await (kind === "chart" ? chart : graph)(request))}\n`);
}

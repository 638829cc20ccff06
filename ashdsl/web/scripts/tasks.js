// Where a worker begins.

import { serveStudies } from "./measure.js";
import { serveChoice } from "./thinker.js";

/** @param {MessageEvent} message */
export function serve({ data }) {
  if (data.task === "choice") serveChoice(data);
  else serveStudies(data);
}

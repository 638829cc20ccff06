// The one dialog: Help, or the pieces of a pile.

import { button, byId, el, fill } from "./dom.js";
import { hideTip } from "./tips.js";
import { say } from "./words.js";

function sheet() {
  return /** @type {HTMLDialogElement} */ (byId("sheet"));
}

export function closeSheet() {
  hideTip();
  sheet().close();
  fill(sheet());
}

/** @param {string} heading @param {...unknown} parts */
export function openSheet(heading, ...parts) {
  hideTip();
  const header = el(
    "header",
    el("h2", { id: "sheet-title" }, heading),
    button("", "sheet", closeSheet, say("close")),
  );
  fill(sheet(), header, parts);
  sheet().onclick = ({ target }) => target === sheet() && closeSheet();
  sheet().oncancel = closeSheet;
  if (!sheet().open) sheet().showModal();
}

// A colour and a small picture for each design, both made from its name, so that copies look alike.

import { ENUMS, KINDS, spec } from "./given.js";

const HUES = [8, 205, 42, 275, 150, 330, 180, 85];
const SVG = "http://www.w3.org/2000/svg";
const PLACES = new Map(spec?.designs.map(([, design], at) => [design, at]));

export function hueAt(number) {
  return HUES[number % HUES.length] + 17 * Math.floor(number / HUES.length);
}

/** By the kind's first enum stat, such as a suit; else by design. */
export function hueOf(piece) {
  const look = KINDS.get(piece.kind);
  if (!look?.tint) return hueAt(PLACES.get(piece.design) ?? spec.seats.indexOf(piece.design));
  const [, type] = look.fields.find(([name]) => name === look.tint);
  return hueAt(ENUMS.get(type.split(" ")[1])?.indexOf(piece.stats[look.tint]) ?? 0);
}

function star(points, outer, inner, turn) {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [angle, radius] = [(Math.PI * (at + turn)) / points, at % 2 ? inner : outer];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

export function emblem(design) {
  let hash = 7;
  for (const letter of design) hash = Math.imul(hash ^ letter.codePointAt(0), 0x9e3779b1) >>> 3;
  const draw = (count) => {
    const drawn = hash % count;
    hash = Math.floor(hash / count);
    return drawn;
  };
  const points = 3 + draw(6);
  const layers = [
    [star(points, 46, 22 + 7 * draw(4), 1), 0.22],
    [star(points, 42, 11 + 5 * draw(4), 0), 0.8],
    [star(points * (1 + draw(2)), 9 + 4 * draw(3), 7, draw(2)), null],
  ];
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "-50 -50 100 100");
  picture.setAttribute("aria-hidden", "true");
  for (const [outline, opacity] of layers) {
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", outline);
    path.setAttribute("style", opacity ? `fill:#fff;opacity:${opacity}` : "fill:hsl(var(--hue) 45% 28%)");
  }
  return picture;
}

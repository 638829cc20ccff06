// A colour and a small picture for each design, both made from its name, so that copies look alike.

import { ENUMS, KINDS, spec } from "./given.js";

const HUES = [8, 205, 42, 275, 150, 330, 180, 85];
const SVG = "http://www.w3.org/2000/svg";
const PLACES = new Map(spec?.designs.map(([, design], at) => [design, at]));
const NAMED_HUES = new Map();

export function hueAt(number) {
  return HUES[number % HUES.length] + 17 * Math.floor(number / HUES.length);
}

/** A seat or a design whose name is a colour's has that colour. */
export function hueOfName(name) {
  if (!NAMED_HUES.has(name))
    NAMED_HUES.set(name, hueOfColour(name) ?? hueAt(PLACES.get(name) ?? spec.seats.indexOf(name)));
  return NAMED_HUES.get(name);
}

function hueOfColour(name) {
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillStyle = name;
  const [r, g, b] =
    pen.fillStyle
      .match(/^#(..)(..)(..)$/)
      ?.slice(1)
      .map((hex) => parseInt(hex, 16)) ?? [];
  if (r === g && g === b) return null;
  const hue = Math.round((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  // Lightened, a pure blue looks violet.
  return hue === 240 ? 212 : hue;
}

/** By the kind's first enum stat, such as a suit; else by design. */
export function hueOf(piece) {
  const look = KINDS.get(piece.kind);
  if (!look?.tint) return hueOfName(piece.design);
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

// Elements. Text only ever enters the document as text nodes and attribute values.

/** `el("p.note", {onclick}, children…)`. Null and false are left out, as attributes and as children. */
export function el(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  if (classes.length) node.className = classes.join(" ");
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, parts);
}

export function fill(node, ...children) {
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  node.replaceChildren(...kept);
  return node;
}

/** `key` names a control, so that it keeps the focus when it is drawn again. */
export function button(selector, key, onclick, ...children) {
  return el(`button${selector}`, { type: "button", "data-key": key, onclick }, children);
}

/** Each choice is a value and its words. */
export function select(label, choices, chosen, onchange) {
  const options = choices.map(([value, text]) => el("option", { selected: value === chosen }, text));
  const pick = (event) => onchange(choices[event.target.selectedIndex][0]);
  return el("select", { "aria-label": label, "data-key": label, onchange: pick }, options);
}

export function byId(id) {
  return document.getElementById(id);
}

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items)
    (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return groups;
}

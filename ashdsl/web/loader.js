// Runs the modules that the page holds. They have no address in a single file, so each is given one here.
// An import map would not do: it cannot resolve "./name.js" from a blob, and a worker has none.

/** @typedef {Record<string, { text: string, imports: [number, number][] }>} Modules */

/** @type {(modules: Modules, name: string, known?: Record<string, string>) => string} */
function addressOf(modules, name, known = {}) {
  if (known[name]) return known[name];
  let text = `${modules[name].text}\n//# sourceURL=${name}`;
  for (const [from, to] of modules[name].imports)
    text = text.slice(0, from) + addressOf(modules, text.slice(from, to), known) + text.slice(to);
  return (known[name] = URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
}

/** With `addressOf`, a worker's whole script. From a file, a worker may import only blobs that it made. */
function startWorker(/** @type {Modules} */ modules) {
  const loading = import(addressOf(modules, "./tasks.js"));
  globalThis.onmessage = (event) => loading.then((loaded) => loaded.serve(event)).catch(reportError);
}

const held = /** @type {Modules} */ ({});
for (const script of document.querySelectorAll("script[data-imports]")) {
  const text = script.textContent.slice(1).replaceAll("<\\", "<");
  held[`./${script.id}`] = { text, imports: JSON.parse(script.getAttribute("data-imports") ?? "") };
  // The kernel names every design, and the document should hold only what the player may see.
  script.remove();
}
const worker = JSON.stringify(`${addressOf}\n(${startWorker})(${JSON.stringify(held)});`);
const text = `import { openPage } from "${addressOf(held, "./main.js")}"; openPage(${worker});`;
// Unlike import(), a script with a `src` holds back the load event, by which `__ashdeck` must be there.
const src = addressOf({ start: { text, imports: [] } }, "start");
document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));

// Runs the modules that the page holds. They have no address in a single file, so each is given one here.
// An import map would not do: it cannot resolve "./name.js" from a blob, and a worker has none.

/** @typedef {Record<string, { text: string, imports: [number, number][] }>} Modules */

/**
 * The address of a module, in which each import has the address of the module that it names.
 * @param {Modules} modules
 * @param {string} name
 * @param {Record<string, string>} known
 * @returns {string}
 */
function addressOf(modules, name, known = {}) {
  if (known[name]) return known[name];
  const { text, imports } = modules[name];
  const linked = imports.reduceRight(
    (rest, [from, to]) => rest.slice(0, from) + addressOf(modules, text.slice(from, to), known) + rest.slice(to),
    `${text}\n//# sourceURL=${name}`,
  );
  return (known[name] = URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
}

/**
 * A worker's whole script, with `addressOf`. From a file, a worker may import only the blobs that it made.
 * @param {Modules} modules
 */
function startWorker(modules) {
  const loading = import(addressOf(modules, "./measure.js"));
  addEventListener("message", (event) => loading.then((loaded) => loaded.serveStudies(event)).catch(reportError));
}

function startPage() {
  /** @type {Modules} */
  const modules = {};
  for (const held of document.querySelectorAll("script[data-imports]")) {
    const text = held.textContent.slice(1).replaceAll("<\\", "<");
    modules[`./${held.id}`] = { text, imports: JSON.parse(held.getAttribute("data-imports") ?? "") };
    // The kernel names every design, and the document should hold only what the player may see.
    held.remove();
  }
  const worker = `${addressOf}\n(${startWorker})(${JSON.stringify(modules)});`;
  const text = `import { openPage } from "${addressOf(modules, "./main.js")}"; openPage(${JSON.stringify(worker)});`;
  // Unlike import(), a script with a `src` holds back the load event, by which `__ashdeck` must be there.
  const src = addressOf({ start: { text, imports: [] } }, "start");
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
}

startPage();

// Starts a worker. What it can be asked is in tasks.js.

/** @type {string | undefined} */
let address;

/** @param {string} script the text that loader.js made, which is the same for every worker */
export function startWorker(script) {
  address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(address);
}

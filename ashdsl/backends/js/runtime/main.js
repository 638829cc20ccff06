// The command line. It runs only when Node was given this very file.

/** @param {NodeJS.Process} host */
async function main(host) {
  // The names are put together so that a bundler for browsers leaves them alone.
  const [fs, url, util] = await Promise.all(["fs", "url", "util"].map((name) => import(`node:${name}`)));
  const file = fs.realpathSync(url.fileURLToPath(import.meta.url));
  if (!fs.existsSync(host.argv[1]) || fs.realpathSync(host.argv[1]) !== file) return;
  try {
    const text = { type: "string" };
    const { values } = util.parseArgs({ options: { entry: text, seed: text, commands: text } });
    const { entry, seed = "1", commands = "" } = values;
    const play = start(entry, /^[0-9]{1,10}$/.test(seed) ? Number(seed) : seed);
    for (const word of commands.match(/[^ \t\r\n\u00a0\u3000]+/g) ?? []) play.send(word);
    console.log(play.digest());
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    host.exitCode = error instanceof Fault ? 1 : 2;
  }
}

if (globalThis.process?.argv?.[1] && import.meta.url?.startsWith("file:")) main(globalThis.process).catch(() => {});

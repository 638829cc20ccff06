// Times `play(runs)`, which gives a checksum, and prints what baselines/fight.c prints.

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export async function report(play, runs) {
  // V8 compiles hot code on another thread, so give it the work and then the time.
  play(Math.ceil(runs / 4));
  await new Promise((resolve) => setTimeout(resolve, 300));
  play(Math.ceil(runs / 4));
  const began = processorSeconds();
  const checksum = play(runs);
  console.log(JSON.stringify({ checksum, perSecond: runs / (processorSeconds() - began) }));
}

// Loaded into the host under test, to say how much memory it holds and how much time it has used.
import { setTimeout as sleep } from "node:timers/promises";

process.on("message", async (collect) => {
  for (let round = 0; collect && round < 3; round++) {
    globalThis.gc();
    await sleep(100);
  }
  const { rss, heapUsed, external } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  process.send({ resident: rss, live: heapUsed + external, cpuMs: (user + system) / 1000 });
});
process.channel?.unref();

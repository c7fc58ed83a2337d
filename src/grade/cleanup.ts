const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const pending = new Set<() => void>();

/** Makes sure that `cleanUp` runs even if the grader is interrupted. The result runs it now instead. */
export function beforeLeaving(cleanUp: () => void): () => void {
  if (pending.size === 0) listen("on");
  pending.add(cleanUp);
  return () => {
    if (!pending.delete(cleanUp)) return;
    if (pending.size === 0) listen("off");
    cleanUp();
  };
}

function listen(method: "on" | "off"): void {
  process[method]("exit", cleanUpAll);
  for (const signal of SIGNALS) process[method](signal, dieOf);
}

/** Newest first, so that programs end before their folders go. */
function cleanUpAll(): void {
  for (const cleanUp of [...pending].reverse()) cleanUp();
  pending.clear();
  listen("off");
}

function dieOf(signal: NodeJS.Signals): void {
  cleanUpAll();
  process.kill(process.pid, signal);
}

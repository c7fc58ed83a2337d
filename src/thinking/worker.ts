import { parentPort, workerData } from "node:worker_threads";
import { findGame, newSetup } from "../session/setup.js";
import { createWorkshop } from "../system/workshop.js";
import type { Job, Reply, WorkerSettings } from "./job.js";

const PROGRESS_INTERVAL_MS = 150;
const { folder, cancelled } = workerData as WorkerSettings;
let reportedAt = 0;

const workshop = createWorkshop(folder, (note) => {
  if (Atomics.load(cancelled, 0) !== 0) throw new Error("cancelled");
  if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
  reportedAt = Date.now();
  reply({ kind: "progress", note });
});

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

async function perform(job: Job): Promise<unknown> {
  const game = findGame(job.game);
  const solver = await game.loadSolver?.();
  if (!solver) throw new Error(`${game.name} has no solver`);
  if (job.kind === "ask") return solver.answer?.(job.question, workshop);
  const { rules, options } = newSetup({ game, flags: job.options, version: job.version });
  const state = rules.start(options, job.seed);
  for (const key of job.keys) rules.step(state, key);
  return solver.solve({ rules, options, state, flags: job.flags, maxNodes: job.maxNodes }, workshop);
}

parentPort?.on("message", (job: Job) => {
  reportedAt = Date.now();
  perform(job).then(
    (result) => reply({ kind: "done", result }),
    (error: unknown) =>
      reply({ kind: "failed", reason: error instanceof Error ? error.message : String(error) }),
  );
});

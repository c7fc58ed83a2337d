import { Worker } from "node:worker_threads";
import type { Cancel } from "../view/contract.js";
import type { Job, Reply, WorkerSettings } from "./job.js";

/** Runs solver jobs away from the interface's thread. */
export interface Thinker {
  /** `listen` hears progress, then one `done` or `failed`, and nothing once cancelled. */
  think(job: Job, listen: (reply: Reply) => void): Cancel;
}

interface Task {
  readonly job: Job;
  listen?: (reply: Reply) => void;
}

interface Thread {
  readonly worker: Worker;
  readonly cancelled: Int32Array;
  task?: Task;
}

/** Threads start on demand and then stay, since they hold the solvers' tables. */
export class ThinkerPool implements Thinker {
  private readonly threads = new Set<Thread>();
  private readonly waiting = new Set<Task>();

  constructor(
    private readonly folder: string,
    private readonly maxThreads: number,
  ) {}

  think(job: Job, listen: (reply: Reply) => void): Cancel {
    const task: Task = { job, listen };
    this.waiting.add(task);
    this.assign();
    return () => {
      task.listen = undefined;
      this.waiting.delete(task);
      for (const thread of this.threads) if (thread.task === task) Atomics.store(thread.cancelled, 0, 1);
    };
  }

  close(): void {
    this.waiting.clear();
    for (const { worker } of this.threads) void worker.terminate();
    this.threads.clear();
  }

  private assign(): void {
    for (const task of this.waiting) {
      const threads = [...this.threads];
      // A cancelled job is about to free its thread, which beats loading the tables into a new one.
      const oneIsFreeing = threads.some((each) => each.task && !each.task.listen);
      const mayStart = threads.length < this.maxThreads && !oneIsFreeing;
      const thread = threads.find((each) => !each.task) ?? (mayStart ? this.startThread() : undefined);
      if (!thread) return;
      this.waiting.delete(task);
      thread.task = task;
      Atomics.store(thread.cancelled, 0, 0);
      thread.worker.postMessage(task.job);
    }
  }

  private startThread(): Thread {
    const workerData: WorkerSettings = {
      folder: this.folder,
      cancelled: new Int32Array(new SharedArrayBuffer(4)),
    };
    const worker = new Worker(new URL("./solver-worker.js", import.meta.url), { workerData });
    const thread: Thread = { worker, cancelled: workerData.cancelled };
    worker.on("message", (reply: Reply) => this.pass(thread, reply));
    worker.on("error", (error) => {
      this.threads.delete(thread);
      this.pass(thread, { kind: "failed", reason: error.message });
    });
    this.threads.add(thread);
    return thread;
  }

  private pass(thread: Thread, reply: Reply): void {
    const { task } = thread;
    if (reply.kind !== "progress") thread.task = undefined;
    task?.listen?.(reply);
    this.assign();
  }
}

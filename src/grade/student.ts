import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../core/errors.js";
import type { Answer, Shown, Student, Trial } from "../core/grading.js";
import { type Invocation, shellLine } from "./command.js";
import { type BoardKind, printedBoard, readOutput } from "./printed.js";
import { type Fault, type Finished, type Limits, type Place, runProgram } from "./process.js";
import type { Workspace } from "./workspace.js";

/** A run that gave nothing to judge. */
export class Breakdown extends Error {
  constructor(
    readonly kind: Fault["kind"] | "unreadable",
    message: string,
    readonly output: Finished,
    readonly commands: readonly string[],
  ) {
    super(message);
  }
}

/** How one case runs the student's program. */
export interface Terms {
  readonly boardKind: BoardKind;
  readonly limits: Limits;
  /** Fields besides the board that the program must print. */
  readonly required: readonly string[];
  invocationsOf(trial: Trial): Invocation[];
}

/** The student's program for the length of one case, in a copy of its own. */
export class StudentProgram implements Student {
  private place: Place | undefined;
  private readonly seen = new Map<string, Shown>();

  constructor(
    private readonly workspace: Workspace,
    private readonly terms: Terms,
  ) {}

  async play(trial: Trial): Promise<Shown> {
    const question = JSON.stringify(this.terms.invocationsOf(trial));
    const shown = this.seen.get(question) ?? this.readBoard(await this.run(trial));
    this.seen.set(question, shown);
    return shown;
  }

  async playLater(trial: Trial): Promise<Shown> {
    await sleep(1010 - (Date.now() % 1000));
    return this.readBoard(await this.run(trial));
  }

  answer(trial: Trial): Promise<Answer> {
    return this.run(trial);
  }

  async leave(): Promise<void> {
    if (this.place) await this.workspace.discard(this.place);
    this.place = undefined;
  }

  private async run(trial: Trial): Promise<Answer & { output: Finished }> {
    const place = (this.place ??= await this.workspace.copy());
    const commands: string[] = [];
    let output: Finished = { stdout: "", stderr: "" };
    for (const invocation of this.terms.invocationsOf(trial)) {
      commands.push(shellLine(invocation));
      output = await runProgram(invocation, place, this.terms.limits);
      if (output.fault) break;
    }
    // The next trial must not find this one's save, or the commands would not reproduce it.
    if (output.fault || /:q/i.test(trial.keys)) await this.leave();
    output = { ...output, stderr: output.stderr.replaceAll(`${place.folder}/`, "") };
    if (output.fault)
      throw new Breakdown(output.fault.kind, `The program ${output.fault.what}.`, output, commands);
    return { ...readOutput(output.stdout), commands, output };
  }

  private readBoard({ output, ...answer }: Answer & { output: Finished }): Shown {
    try {
      const missing = this.terms.required.find((name) => answer.fields[name] === undefined);
      if (missing !== undefined) throw new InputError(`it has no ${missing}`);
      return { ...answer, board: printedBoard(answer, this.terms.boardKind) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = output.stdout.trim()
        ? `The output cannot be read: ${error.message}.`
        : "The program printed nothing.";
      throw new Breakdown("unreadable", message, output, answer.commands);
    }
  }
}

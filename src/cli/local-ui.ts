import { InputError } from "../core/errors.js";
import type { Launch } from "../ui/launch.js";
import type { Context } from "./context.js";

export async function openLocalUi(launch: Launch, context: Context): Promise<void> {
  throw new InputError(`cannot open the ${launch.open} ${context.isTerminal ? "yet" : "without a terminal"}`);
}

import { randomInt } from "node:crypto";
import { InputError } from "../core/errors.js";
import type { Key } from "../core/rules.js";
import type { Game } from "../game.js";
import { LiveGame, type Seat } from "../session/live-game.js";
import type { Log } from "../session/log-reader.js";
import { latestVersion, newSetup, type Request, type Setup } from "../session/setup.js";
import { PLAYER_SLOT } from "../session/store.js";
import type { App } from "./app.js";

/** Short enough to read out to a friend. */
const RANDOM_SEED_LIMIT = 1_000_000_000;

export type Place = Pick<Seat, "slot" | "saveTo">;

/** A person who names no seed gets a random one, and the latest rules. */
export function setupForPerson(request: Request): Setup {
  const seed = request.seed ?? BigInt(randomInt(RANDOM_SEED_LIMIT));
  return newSetup({ ...request, seed, version: request.version ?? latestVersion(request.game) });
}

export function startGame(app: App, setup: Setup, place: Place): LiveGame {
  return LiveGame.start(setup, seatFor(app, setup, place));
}

export function resumeGame(app: App, log: Log, place: Place): LiveGame {
  const live = LiveGame.resume(log, seatFor(app, log.setup, place));
  if (log.warning) app.say(log.warning, true);
  return live;
}

/** A new game that begins with these keys already played, and so counts as assisted. */
export function branchGame(app: App, setup: Setup, keys: readonly Key[], place: Place): LiveGame {
  const live = startGame(app, setup, place);
  live.markAssisted("branch");
  for (const key of keys) live.session.press(key);
  return live;
}

/** Closes a game, and leaves word of how to go on with it. */
export function leaveGame(app: App, live: LiveGame): void {
  const { setup, state } = live.session;
  const slot = live.seat.slot === PLAYER_SLOT ? "" : ` --slot "${live.seat.slot}"`;
  if (live.close()) {
    const advice =
      state.status === "playing" ? ` To go on: ${app.venue.command} ${setup.game.name}${slot}` : "";
    app.farewell = { text: `Saved.${advice}` };
  } else if (live.saveProblem !== undefined) {
    app.farewell = { text: `the game was not saved: ${live.saveProblem}`, isProblem: true };
  }
}

export function savedLog(app: App, game: Game, slot: string): Log {
  app.venue.claim?.(app, game.name, slot);
  const log = app.venue.store.slot(game, slot).load();
  if (!log) throw new InputError(`There is no saved game of ${game.title} yet.`);
  return log;
}

function seatFor(app: App, setup: Setup, { slot, saveTo }: Place): Seat {
  const { venue } = app;
  venue.admit?.(setup);
  venue.claim?.(app, setup.game.name, slot);
  return { store: venue.store, scoreboard: venue.scoreboard, player: app.playerName, slot, saveTo };
}

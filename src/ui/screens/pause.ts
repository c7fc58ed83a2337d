import { InputError } from "../../core/errors.js";
import type { LiveGame } from "../../session/live-game.js";
import { parseSlotName } from "../../session/store.js";
import type { App } from "../app.js";
import type { MenuItem } from "../menu.js";
import type { Screen } from "../screen.js";
import { HistoryScreen } from "./history.js";
import { ListDialog } from "./list.js";
import { MainMenu } from "./main-menu.js";
import type { PlayScreen } from "./play.js";
import { Prompt } from "./prompt.js";
import { RulesDialog } from "./rules.js";
import { settingsDialog } from "./settings.js";

export function pauseMenu(app: App, play: PlayScreen): Screen {
  const { setup } = play.live.session;
  const { game } = setup;
  const history = { key: "h", label: "History", choose: () => app.push(new HistoryScreen(app, game, setup)) };
  const items: MenuItem[] = [
    { key: "c", label: "Continue", choose: () => app.back() },
    { key: "r", label: "Restart", value: "same seed", choose: () => play.playAgain(setup.seed) },
    { key: "n", label: "New game", choose: () => play.playAgain() },
    {
      key: "?",
      label: "Rules and keys",
      startsGroup: true,
      choose: () => app.push(new RulesDialog(app, game)),
    },
    ...(game.rankings.length > 0 ? [history] : []),
    { key: "o", label: "Settings", choose: () => app.push(settingsDialog(app, [game])) },
    {
      key: "v",
      label: "Save in a named slot",
      startsGroup: true,
      choose: () => app.push(slotPrompt(app, play.live)),
    },
    { key: "m", label: "Main menu", choose: () => app.backTo(0, new MainMenu(app)) },
    { key: "q", label: "Save and quit", choose: () => app.saveAndQuit() },
  ];
  return new ListDialog(app, `Paused, seed ${setup.seed}`, () => items, { width: 40 });
}

function slotPrompt(app: App, live: LiveGame): Screen {
  const submit = (text: string): void => {
    const slot = parseSlotName(text.trim());
    if (!live.save(slot)) throw new InputError(live.saveProblem ?? "");
    app.backTo(app.depth - 2);
    app.say(`Saved as "${slot}", and saving there from now on.`);
  };
  return new Prompt(app, {
    title: "Save",
    label: "Slot",
    note: "Letters and digits, up to 24.",
    maxLength: 24,
    submit,
  });
}

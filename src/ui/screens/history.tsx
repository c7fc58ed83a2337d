import type { ReactNode } from "react";
import type { Game } from "../../game.js";
import { ranked } from "../../session/scores.js";
import type { Setup } from "../../session/setup.js";
import type { InputEvent } from "../../view/input.js";
import type { App } from "../app.js";
import { Label } from "../components/label.js";
import { Page, Panel } from "../components/page.js";
import { BACK_HINT, isKey } from "../menu.js";
import type { Screen } from "../screen.js";

/** A game's best results. */
export class HistoryScreen implements Screen {
  constructor(
    private readonly app: App,
    private readonly game: Game,
    private readonly setup?: Setup,
  ) {}

  render(): ReactNode {
    const { app, game, setup } = this;
    const { scoreboard } = app.venue;
    const scores = setup
      ? scoreboard.rivals(setup)
      : scoreboard.all().filter((score) => score.game === game.name);
    return (
      <Page app={app} title={game.title} hints={[BACK_HINT]}>
        <Panel app={app} title="History" width={40}>
          {ranked(scores, game.rankings[0] ?? "score")
            .slice(0, 10)
            .map((score, index) => (
              <Label
                key={index}
                fg={app.look.theme.text}
              >{`${index + 1}  ${score.player}  ${score.score}`}</Label>
            ))}
        </Panel>
      </Page>
    );
  }

  input(event: InputEvent): void {
    if (isKey(event, "escape", "q")) this.app.back();
  }
}

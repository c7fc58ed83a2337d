import { grouped } from "../../core/text.js";
import type { Playback } from "../../replay/playback.js";
import { markAt, paintTrack, stepAt } from "../../replay/track.js";
import type { Canvas } from "../../view/canvas.js";
import type { Theme } from "../../view/theme.js";

const STATE_WIDTH = 9;
const LEAST_TRACK_WIDTH = 16;

/** The replay player's row: playing or paused, the speed, the timeline and the step. It knows where it put them. */
export class ReplayBar {
  private trackWidth = 0;

  constructor(private readonly playback: Playback) {}

  paint(canvas: Canvas, theme: Theme): void {
    const { reel, isPlaying, speed } = this.playback;
    const total = grouped(reel.length);
    const counter = `${grouped(reel.position).padStart(total.length)}/${total}`;
    const room = canvas.width - STATE_WIDTH - 1;
    const hasCounter = room - counter.length - 1 >= LEAST_TRACK_WIDTH;
    this.trackWidth = hasCounter ? room - counter.length - 1 : room;
    canvas.fill(theme.panel);
    canvas.text(0, 1, isPlaying ? "▶" : "┃┃", { fg: theme.accent });
    canvas.text(0, isPlaying ? 3 : 4, `${speed}x`.slice(0, 5), { fg: theme.text });
    paintTrack(canvas.region({ row: 0, col: STATE_WIDTH, width: this.trackWidth, height: 1 }), reel, theme);
    if (hasCounter) canvas.text(0, STATE_WIDTH + this.trackWidth + 1, counter, { fg: theme.muted });
  }

  isButton(col: number): boolean {
    return col < STATE_WIDTH - 1;
  }

  /** The step under this column, if the timeline is there. */
  stepUnder(col: number): number | undefined {
    const offset = col - STATE_WIDTH;
    return offset < 0 || offset >= this.trackWidth
      ? undefined
      : stepAt(offset, this.playback.reel, this.trackWidth);
  }

  /** What the mouse is told of this column. */
  describe(col: number): string | undefined {
    const step = this.stepUnder(col);
    if (step === undefined) return undefined;
    const mark = markAt(col - STATE_WIDTH, this.playback.reel, this.trackWidth);
    return `to ${mark?.label ?? `step ${grouped(step)}`}`;
  }
}

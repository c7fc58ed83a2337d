import { type Color, hexColor, toRgb } from "../view/color.js";
import { CLOSING_MS, film, still, type Take } from "./film.js";
import { CELL_HEIGHT, CELL_WIDTH } from "./glyph-shapes.js";
import { escapeXml, rowMarkup } from "./svg-row.js";

const MAX_FRAMES = 3000;
const DEFAULT_PAPER = 0x121212;
// Crisp edges snap to pixels at any scale, which leaves no seam between cells.
const STYLE =
  "path,rect{shape-rendering:crispEdges}" +
  ".c{fill:none;stroke-width:2px;shape-rendering:auto}" +
  'text{font:16px "DejaVu Sans Mono",Menlo,Consolas,monospace;text-anchor:middle;font-variant-ligatures:none}' +
  ".b{font-weight:bold}";

/** The last frame of a take. */
export function stillSvgOf(take: Take): string {
  const cells = still(take);
  return page(
    take,
    Array.from({ length: cells.height }, (_, row) => rowMarkup(cells, row, paperOf(take))),
  );
}

/**
 * A take as a looping animation with no script, which is what a README may show. Each distinct row
 * is drawn once and switched on and off. A viewer that cannot animate shows the last frame.
 */
export function animatedSvgOf(take: Take): string {
  /** The times at which each row appears and disappears, in turn. */
  const switches = new Map<string, number[]>();
  const shown = new Array<string>(take.size.height).fill("");
  const toggle = (markup: string, time: number): void => {
    if (markup !== "" && !switches.get(markup)?.push(time)) switches.set(markup, [time]);
  };
  let duration = 0;
  for (const { time, cells } of film(take, MAX_FRAMES)) {
    shown.forEach((before, row) => {
      shown[row] = rowMarkup(cells, row, paperOf(take));
      if (shown[row] === before) return;
      toggle(before, time);
      toggle(shown[row], time);
    });
    duration = time + CLOSING_MS;
  }
  return page(
    take,
    [...switches].map(([markup, times]) => switched(markup, times, duration)),
  );
}

function switched(markup: string, times: readonly number[], duration: number): string {
  if (times.length === 1 && times[0] === 0) return markup;
  const changes = times.map((time, index) => ({ time, display: index % 2 === 0 ? "inline" : "none" }));
  if (times[0] > 0) changes.unshift({ time: 0, display: "none" });
  const keyTimes = changes.map(({ time }) => Number((time / duration).toFixed(6))).join(";");
  const values = changes.map(({ display }) => display).join(";");
  const animation = `<animate attributeName="display" dur="${duration}ms" repeatCount="indefinite" keyTimes="${keyTimes}" values="${values}" calcMode="discrete"/>`;
  return `<g${times.length % 2 === 0 ? ' display="none"' : ""}>${animation}${markup}</g>`;
}

function paperOf({ theme }: Take): Color {
  return toRgb(theme.background, DEFAULT_PAPER);
}

function page(take: Take, elements: readonly string[]): string {
  const [width, height] = [take.size.width * CELL_WIDTH, take.size.height * CELL_HEIGHT];
  const { game, seed } = take.reel.log.setup;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<title>${escapeXml(game.title)} in tilebox, seed ${seed}</title>`,
    `<style>${STYLE}</style>`,
    `<rect width="${width}" height="${height}" fill="${hexColor(paperOf(take))}"/>`,
    ...elements.filter(Boolean),
    "</svg>\n",
  ].join("\n");
}

import { Random } from "../../../src/core/random.js";
import type { Canvas } from "../../../src/view/canvas.js";
import type { Choice, GameUi } from "../../../src/view/contract.js";
import type { Look } from "../../../src/view/theme.js";
import { buildMaze } from "../build.js";
import { WALL } from "../maze.js";
import type { Options } from "../options.js";
import { quickestRoute } from "../route.js";
import type { State } from "../rules.js";
import { describe } from "./describe.js";
import { paintsFor, wallPaint } from "./paints.js";
import { PlayView } from "./play.js";
import { scrollingZoom, Viewport } from "./viewport.js";

const COVER_SEED = 5n;

const counts = (...values: number[]): Choice["values"] =>
  values.map((count) => ({ label: count === 0 ? "none" : String(count), value: String(count) }));

const OFF_ON: Choice["values"] = [
  { label: "off", value: false },
  { label: "on", value: true },
];

const setup: readonly Choice[] = [
  {
    name: "size",
    label: "Rooms",
    values: ["19x9", "29x17", "50x30", "70x70", "9x5"].map((size) => ({ label: size, value: size })),
  },
  { name: "fog", label: "Fog", values: OFF_ON },
  { name: "doors", label: "Doors", values: OFF_ON },
  { name: "monsters", label: "Monsters", values: counts(0, 1, 2, 4, 8) },
  { name: "loops", label: "Loops", values: counts(0, 10, 30, 100) },
];

function paintCover(canvas: Canvas, look: Look): void {
  const size = { width: Math.max(2, (canvas.width - 2) >> 2), height: Math.max(1, (canvas.height - 1) >> 1) };
  const maze = buildMaze({ size, loops: 0, doors: false }, Random.fromSeed(COVER_SEED));
  const rooms = quickestRoute(maze, maze.start, 0)?.rooms ?? [];
  const walked = maze.cellsAlong(rooms.slice(0, Math.ceil(rooms.length * 0.6)));
  const paints = paintsFor(look);
  new Viewport(maze.board).paint(canvas, scrollingZoom(maze, look), undefined, (cell, row, col) => {
    if (maze.cells[cell] === WALL) return wallPaint(paints.walls, maze.board, row, col);
    if (cell === maze.cellOf(maze.exit)) return paints.exit;
    if (cell === walked.at(-1)) return paints.player;
    return walked.includes(cell) ? paints.trail : paints.floor;
  });
}

export const ui: GameUi<Options, State> = {
  howToPlay: [
    "Walk from the top left to the exit, >. The fewer rooms you visit, the higher your score: the shortest way earns 1000.",
    "Doors come in two sets that swap every 8 moves, and there is always a way out. Monsters, M, move at half your speed and chase you on sight. One that catches you takes one of your 3 lives, and is dazed for a while.",
    "Showing the path, walking out by solver or racing the searches marks the run as assisted.",
  ],
  keys: [
    ["w a s d", "move (or the arrows, or click to run straight)"],
    [".", "wait for a door or a monster"],
    ["m", "zoom out, in a large maze"],
    ["p", "show the shortest path"],
    ["g", "let the solver walk out"],
    ["b", "watch the maze being built"],
    ["r", "race BFS, DFS, A* and the MazeBug"],
    ["space + - .", "while watching: pause, speed, step"],
    ["1-4 0 q", "while watching: one search, all four, back"],
  ],
  setup,
  modes: [
    { id: "build", label: "Watch it being built" },
    { id: "race", label: "Race four searches" },
  ],
  createView: (host) => new PlayView(host),
  paintCover,
  describe,
  milestone: ({ status }) => (status === "playing" ? "start" : status === "won" ? "out" : "caught"),
};

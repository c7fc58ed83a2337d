const GROUPS: readonly [unicode: string, ascii: string][] = [
  ["─━═╌–—−", "-"],
  ["│┃║╎▏▕", "|"],
  ["·∙…░", "."],
  ["•◆◇★☆✦✶♦✿❀", "*"],
  ["●○◦◉", "o"],
  ["↑▲▴△", "^"],
  ["↓▼▾▽", "v"],
  ["←◀◂◄‹«", "<"],
  ["→▶▸►›»", ">"],
  ["↗↙╱", "/"],
  ["↖↘╲", "\\"],
  ["×✕✗╳", "x"],
  ["▁▂", "_"],
  ["▃▅▒", "="],
  ["≈", "~"],
  ["‘’", "'"],
  ["“”", '"'],
];

const REPLACEMENTS = new Map(
  GROUPS.flatMap(([unicode, ascii]) =>
    [...unicode].map((character) => [character.charCodeAt(0), ascii.charCodeAt(0)]),
  ),
);

/** The nearest that ASCII has to a character. */
export function asciiCode(code: number): number {
  if (code < 128) return code;
  const isLine = code >= 0x2500 && code < 0x2580;
  const isBlock = code >= 0x2580 && code <= 0x25a3;
  return REPLACEMENTS.get(code) ?? (isLine ? "+" : isBlock ? "#" : "?").charCodeAt(0);
}

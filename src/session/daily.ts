/** The seed that everyone shares today: the UTC date as YYYYMMDD. */
export function dailySeed(now = new Date()): bigint {
  return BigInt(now.toISOString().slice(0, 10).replaceAll("-", ""));
}

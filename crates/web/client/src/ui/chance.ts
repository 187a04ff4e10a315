import type { Chance } from "../wire";

/** An exact chance as a percentage. Only the impossible reads 0%, and only the certain 100%. */
export function percent({ hits, of }: Chance): string {
  const rounded = Math.round((100 * hits) / of);
  if (rounded === 0 && hits > 0) return "<1%";
  if (rounded === 100 && hits < of) return ">99%";
  return `${rounded}%`;
}

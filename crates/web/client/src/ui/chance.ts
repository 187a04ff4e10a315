import type { Chance } from "../wire";

/** An exact chance as a percentage. Only the impossible reads 0%, and only the certain 100%. */
export function percent({ hits, of }: Chance, decimals = 0): string {
  const steps = 100 * 10 ** decimals;
  const written = (count: number) => `${((100 * count) / steps).toFixed(decimals)}%`;
  const rounded = Math.round((steps * hits) / of);
  if (hits === 0 || hits === of) return hits === 0 ? "0%" : "100%";
  if (rounded === 0) return `<${written(1)}`;
  return rounded === steps ? `>${written(steps - 1)}` : written(rounded);
}

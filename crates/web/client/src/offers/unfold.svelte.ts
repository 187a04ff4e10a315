import { useTable } from "../table/connection/table.svelte";

/**
 * Menus arrive folded, without their offers. While `looking` is true, this asks for the offers of the menu whose key
 * `only` returns, or else of all menus.
 */
export function unfoldWhile(looking: () => boolean, only?: () => string | undefined): void {
  const table = useTable();
  const wanted = $derived(looking());
  const key = $derived(only?.());
  $effect(() => (wanted ? table.unfold(key) : undefined));
}

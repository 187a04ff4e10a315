import { useTable } from "../table/connection/table.svelte";

/**
 * Menus come folded, without their offers. This has them come whole for as long as the reader is looking: the one whose
 * key `only` gives, or else all of them.
 */
export function unfoldWhile(looking: () => boolean, only?: () => string | undefined): void {
  const table = useTable();
  const wanted = $derived(looking());
  const key = $derived(only?.());
  $effect(() => (wanted ? table.unfold(key) : undefined));
}

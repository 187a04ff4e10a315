import { useTable } from "../table/table.svelte";

/** Menus come folded, without their offers. This has them come whole for as long as the reader is looking into one. */
export function unfoldWhile(looking: () => boolean): void {
  const table = useTable();
  const wanted = $derived(looking());
  $effect(() => (wanted ? table.unfold() : undefined));
}

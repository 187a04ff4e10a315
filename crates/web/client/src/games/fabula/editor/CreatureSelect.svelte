<!-- @component A drop-down list of the characters at the table, or nobody. -->
<script lang="ts">
  import Labelled from "../../../editing/Labelled.svelte";
  import Select from "../../../editing/Select.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import type { Id } from "../../../wire";
  import type { View } from "../../../wire/fabula";

  interface Props {
    label: string;
    value: Id | undefined;
    heroesOnly?: boolean;
    onpick: (picked: { id: Id; name: string } | undefined) => void;
  }

  const { label, value, heroesOnly = false, onpick }: Props = $props();

  const table = useTable();
  const game = $derived(table.view?.game as View | undefined);
  const isHero = (id: Id) => table.view?.cast.some((member) => member.id === id);
  const creatures = $derived(game?.creatures.filter(({ id }) => !heroesOnly || isHero(id)) ?? []);
  const isElsewhere = $derived(value !== undefined && !creatures.some(({ id }) => id === value));
  const options = $derived([
    { value: null, label: t("editor-nobody") },
    ...creatures.map(({ id, name }) => ({ value: id, label: name })),
    ...(isElsewhere ? [{ value: value ?? null, label: t("editor-elsewhere") }] : []),
  ]);
  const pick = (picked: Id | null) => onpick(creatures.find(({ id }) => id === picked));
</script>

<Labelled {label}><Select {label} {options} bind:value={() => value ?? null, pick} /></Labelled>

<!-- @component What a player sees while they have no character. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Empty from "../../ui/Empty.svelte";
  import CharacterPicker from "../characters/CharacterPicker.svelte";
  import { useTable } from "../connection/table.svelte";

  const table = useTable();
  const free = $derived(table.view?.cast.filter(({ taken }) => !taken) ?? []);
</script>

<Empty icon="people" text={free.length > 0 ? t("join-pick") : t("unseated")} />
<CharacterPicker
  cast={free}
  portraits={table.view?.portraits}
  portraitCache={table.portraitCache}
  onpick={(character) => table.play({ type: "claim_character", character })}
/>

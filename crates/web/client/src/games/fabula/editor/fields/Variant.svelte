<!-- @component Which kind of effect, modifier or gear something is. Picking another kind starts it afresh. -->
<script lang="ts" generics="Union extends { type: string }">
  import type { Variants } from "../blanks";
  import Pick from "../../../../editing/Pick.svelte";

  let { label, variants, value = $bindable() }: { label: string; variants: Variants<Union>; value: Union } = $props();

  const kinds = $derived(
    Object.values<{ label: string; blank: Union } | undefined>(variants).filter((kind) => kind !== undefined),
  );
  const options = $derived(kinds.map(({ label, blank }) => ({ label, value: blank.type })));

  function become(type: string) {
    const picked = kinds.find(({ blank }) => blank.type === type);
    if (picked && type !== value.type) value = $state.snapshot(picked.blank) as Union;
  }
</script>

<Pick {label} {options} bind:value={() => value.type, become} />

<!-- @component The Edit button of a player's own hero. -->
<script lang="ts">
  import Asked from "../../../editing/Asked.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Id } from "../../../wire";
  import type { BelongingsPlan } from "../../../wire/fabula";
  import BelongingsEditor from "./BelongingsEditor.svelte";
  import WithWords from "../editor/WithWords.svelte";

  const { hero, name }: { hero: Id; name: string } = $props();

  let open = $state(false);
</script>

<button class="button" data-edit onclick={() => (open = true)}>{t("editor-open")}</button>
{#if open}
  <WithWords>
    <Asked query={{ type: "consult", inquiry: { belongings: hero } }}>
      {#snippet children({ belongings }: { belongings: BelongingsPlan })}
        <BelongingsEditor {hero} {name} plan={belongings} onclose={() => (open = false)} />
      {/snippet}
    </Asked>
  </WithWords>
{/if}

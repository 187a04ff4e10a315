<!-- @component A foe's special rules, kept in sight while the GM acts for it. -->
<script lang="ts">
  import MenuButton from "../../offers/MenuButton.svelte";
  import { menuOf } from "../../offers/menus";
  import type { Reminder } from "../../wire/fabula";

  const { reminders }: { reminders: Reminder[] } = $props();
</script>

<ul class="panel secret compact stack" data-reminders>
  {#each reminders as { line, reveal }, index (index)}
    <li class="row">
      <p class="prose grow"><b>{line.name}</b> <span class="dim">{line.detail}</span> {line.text}</p>
      {#if reveal}<MenuButton menu={menuOf(reveal)} />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.25rem;
    padding: 0.35rem 0.35rem 0.35rem 0.7rem;
  }
</style>

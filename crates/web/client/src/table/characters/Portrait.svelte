<!--
@component
A character's portrait. With `opens`, a tap enlarges it, and the GM or its player can change it there.
-->
<script lang="ts">
  import type { Outcome } from "../../net/outcome";
  import { t } from "../../reader/reader.svelte";
  import Avatar from "../../ui/Avatar.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Reason from "../../ui/Reason.svelte";
  import type { Blocked, Id, LibraryLine } from "../../wire";
  import type { PortraitOwner } from "../connection/portraits";
  import { useTable } from "../connection/table.svelte";

  interface Props {
    /** A character at the table, or a line of the library. */
    of: { id: Id; name: string } | LibraryLine;
    foe?: boolean;
    opens?: boolean;
  }

  const { of, foe = false, opens = false }: Props = $props();

  const table = useTable();
  const { id, name } = $derived(of);
  const owner: PortraitOwner = $derived("portrait" in of ? { document: id } : { character: id });
  const picture = $derived("portrait" in of ? of.portrait : table.view?.portraits[id]);
  const src = $derived(table.portraitCache.src(picture));
  const own = $derived(table.isGm || !!table.view?.characters.includes(id));
  const title = $derived(t("portrait-of", { name }));

  let open = $state(false);
  let busy = $state(false);
  let blocked: Blocked | undefined = $state();
  let picker: HTMLInputElement | undefined = $state();

  async function change(outcome: Promise<Outcome<unknown>>) {
    busy = true;
    ({ blocked } = await outcome);
    busy = false;
  }

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.[0]) void change(table.portraitCache.set(owner, input.files[0]));
    input.value = "";
  }

  function close() {
    open = false;
    blocked = undefined;
  }
</script>

{#if opens && (own || picture)}
  <button class="face" aria-label={t("portrait")} {title} data-portrait onclick={() => (open = true)}>
    <Avatar {id} {name} {foe} {src} />
    {#if !picture}<span class="hint"><Icon name="plus" /></span>{/if}
  </button>
{:else}
  <Avatar {id} {name} {foe} {src} />
{/if}

{#if open}
  <Dialog {title} onclose={close}>
    <div class="large" aria-busy={busy}><Avatar {id} {name} {foe} {src} /></div>
    {#if blocked}<Reason {blocked} />{/if}
    {#if own}
      <p class="dim small">{"document" in owner ? t("portrait-shelved") : t("portrait-hint")}</p>
      <input type="file" accept="image/jpeg,image/png,image/*" hidden bind:this={picker} onchange={picked} />
      <button class="button gold" disabled={busy} onclick={() => picker?.click()}>
        <Icon name="picture" />{t("portrait-choose")}
      </button>
      {#if picture}
        <button class="button" disabled={busy} onclick={() => change(table.portraitCache.remove(owner))}>
          {t("portrait-remove")}
        </button>
      {/if}
    {/if}
  </Dialog>
{/if}

<style>
  .face {
    position: relative;
    flex: none;
    border-radius: 50%;
  }

  /* Enlarges the tap target beyond the portrait. */
  .face::after {
    position: absolute;
    inset: -0.3rem;
    content: "";
  }

  .hint {
    position: absolute;
    inset: auto -0.2rem -0.2rem auto;
    display: flex;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--raised);
    color: var(--ink);
    font-size: 0.625rem;
  }

  .large {
    --avatar: 14rem;
    align-self: center;
  }

  p {
    text-align: center;
  }
</style>

<!-- @component One player's seat, which the GM can reassign, share again or revoke. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Badge from "../../ui/Badge.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { CastMember, Id, Link, PlayerSeat } from "../../wire";
  import { useTable } from "../connection/table.svelte";

  const { seat, cast, link }: { seat: PlayerSeat; cast: CastMember[]; link: Link | undefined } = $props();

  const table = useTable();
  let revoking = $state(false);
  let showsCode = $state(false);
  let adding = $state(false);
  /** Whether the seat takes several characters. If not, a tap swaps one character for another. */
  const several = $derived(adding || seat.characters.length > 1);

  function toggle(character: Id) {
    const others = several ? seat.characters.filter((id) => id !== character) : [];
    const characters = seat.characters.includes(character) ? others : [...others, character];
    void table.play({ type: "assign_seat", seat: seat.id, characters });
  }
</script>

<article class="panel compact stack" data-seat={seat.id}>
  <div class="row">
    <b class="grow clip">{seat.name}</b>
    <Badge text={seat.connected ? t("seat-here") : t("seat-away")} tone={seat.connected ? "good" : "bad"} />
  </div>
  <div class="wrap" role="group" aria-label={t("seat-plays")}>
    <span class="dim small">{t("seat-plays")}</span>
    {#each cast as { id, name } (id)}
      <button class="button" aria-pressed={seat.characters.includes(id)} onclick={() => toggle(id)}>{name}</button>
    {/each}
    <label class="switch">
      <input
        type="checkbox"
        disabled={seat.characters.length > 1}
        bind:checked={() => several, (on) => (adding = on)}
      />{t("seat-several")}
    </label>
  </div>
  <div class="wrap small">
    {#if revoking}
      <span class="grow">{t("seat-revoke-sure")}</span>
      <button class="button danger" onclick={() => table.play({ type: "revoke_seat", seat: seat.id })}>
        {t("seat-revoke")}
      </button>
      <button class="button" onclick={() => (revoking = false)}>{t("cancel")}</button>
    {:else}
      {#if link}
        <CopyButton text={link.url} label={t("copy-link")} />
        <button class="button" aria-pressed={showsCode} onclick={() => (showsCode = !showsCode)}>{t("seat-qr")}</button>
        <a class="button" href={link.url} target="_blank" rel="noreferrer"><Icon name="open" />{t("seat-open")}</a>
      {/if}
      <span class="grow"></span>
      <button class="button quiet" onclick={() => (revoking = true)}>{t("seat-revoke")}</button>
    {/if}
  </div>
  {#if link && showsCode}<img src={link.qr} alt={t("seat-qr")} />{/if}
</article>

<style>
  img {
    width: min(100%, 14rem);
    border-radius: var(--radius);
    background: #fff;
  }
</style>

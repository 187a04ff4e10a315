<script lang="ts">
  import { request } from "../net/http";
  import { randomId } from "../net/outcome";
  import { recall, remember } from "../reader/memory";
  import { t } from "../reader/reader.svelte";
  import { links } from "../route.svelte";
  import Cast from "../table/Cast.svelte";
  import { Gallery } from "../table/gallery";
  import Reason from "../ui/Reason.svelte";
  import { settle } from "../ui/settle";
  import type { Blocked, Id, Invitation, Seated, SitDown } from "../wire";
  import Page from "./Page.svelte";

  const { id, token, afresh }: { id: string; token: string; afresh: boolean } = $props();

  const POLL_MS = 3_000;
  /** The same for every try, so that a lost answer cannot cost a character. */
  const attempt = randomId();

  const gallery = $derived(new Gallery(id, token));

  let invitation: Invitation | undefined = $state();
  let unavailable: Blocked | undefined = $state();
  let refused: Blocked | undefined = $state();
  let name = $state("");

  async function look() {
    const { answer, blocked } = await request<Invitation>(token, "GET", `tables/${id}/invitation`);
    invitation = answer ?? invitation;
    unavailable = blocked;
  }

  async function sit(characters: Id[], making = false) {
    settle();
    const body: SitDown = { id: attempt, name, characters };
    const { answer, blocked } = await request<Seated>(token, "POST", `tables/${id}/seats`, body);
    refused = blocked;
    if (!answer) return look();
    remember(`seat.${id}`, answer.token);
    remember(`invitation.${id}`, token);
    remember(`making.${id}`, making ? "yes" : undefined);
    settle();
    location.replace(links.seat(id, answer.token));
  }

  $effect(() => {
    const seat = recall(`seat.${id}`);
    if (seat && !afresh) return location.replace(links.seat(id, seat));
    void look();
    const poll = setInterval(look, POLL_MS);
    return () => clearInterval(poll);
  });
</script>

<Page narrow>
  {#if invitation}
    <div class="stack">
      <h1 class="name">{invitation.name}</h1>
      <p class="dim">{invitation.cast.length > 0 ? t("join-pick") : t("join-nobody")}</p>
    </div>
    <Cast cast={invitation.cast} portraits={invitation.portraits} {gallery} onpick={(character) => sit([character])} />
    {#if refused}<Reason blocked={refused} />{/if}
    <div class="stack">
      <input bind:value={name} aria-label={t("join-name")} placeholder={t("join-name")} autocomplete="nickname" />
      <button
        class={["button", { gold: invitation.cast.every(({ taken }) => taken) }]}
        data-make
        onclick={() => sit([], true)}
      >
        {t("join-make")}
      </button>
      <button class="button" onclick={() => sit([])}>{t("join-without")}</button>
    </div>
  {/if}
  {#if unavailable}<Reason blocked={unavailable} />{/if}
</Page>

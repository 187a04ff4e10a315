<!-- @component An integer input that reports its raw text, so that "-" or "" can stand while typing goes on. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import { parseInteger } from "../table/connection/offerDraft";
  import IconButton from "../ui/IconButton.svelte";
  import { keepComposing } from "../ui/keyboard";

  interface Props {
    label: string;
    value: unknown;
    min: number;
    max: number;
    valid: boolean;
    onchange: (typed: string) => void;
  }

  const { label, value, min, max, valid, onchange }: Props = $props();

  const number = $derived(parseInteger(value));
  const step = (by: number) => onchange(String(Math.min(max, Math.max(min, (number ?? 0) + by))));
</script>

<div class="wrap">
  <IconButton icon="minus" label={t("less")} disabled={number === min} onclick={() => step(-1)} />
  <input
    inputmode="numeric"
    autocomplete="off"
    placeholder="?"
    aria-label={label}
    aria-invalid={!valid}
    value={String(value)}
    onfocus={(event) => event.currentTarget.select()}
    oninput={(event) => onchange(event.currentTarget.value)}
    onkeydown={keepComposing}
  />
  <IconButton icon="plus" label={t("greater")} disabled={number === max} onclick={() => step(1)} />
  {#if min < 0}
    <!-- An iPhone's number pad has no minus. -->
    <button
      type="button"
      class="sign button square"
      aria-label={t("flip-sign")}
      onclick={() => onchange(String(-(number ?? 0)))}
    >
      ±
    </button>
  {/if}
  {#if !valid && value !== ""}<span class="dim small">{t("number-range", { min, max })}</span>{/if}
</div>

<style>
  div {
    gap: 0.25rem;
  }

  input {
    width: 3.5rem;
    padding-inline: 0;
    font-weight: 700;
    text-align: center;
  }

  @media (pointer: fine) {
    .sign {
      display: none;
    }
  }
</style>

<!-- @component A pool of points as a bar. Points that were just lost fade out, so that the loss can be seen. -->
<script lang="ts">
  interface Props {
    label: string;
    /** Null when the reader knows only the maximum. */
    now: number | null;
    max: number;
    kind: "hp" | "mp";
    /** The value at which the bar has a notch. */
    mark?: number | null;
    /** Whether the pool is dangerously low. */
    alarm?: boolean;
  }

  const { label, now, max, kind, mark = null, alarm = false }: Props = $props();

  const along = (points: number) => `${max > 0 ? Math.min(100, Math.max(0, (100 * points) / max)) : 0}%`;
</script>

<span class="pool small" data-pool={kind}>
  <span class="label dim">{label}</span>
  <span class={["track", { unknown: now === null }]} aria-hidden="true">
    <span class="lost" style:width={along(now ?? 0)}></span>
    <span class={["level", alarm ? "alarm" : kind]} style:width={along(now ?? 0)}></span>
    {#if mark !== null}<span class="mark" style:left={along(mark)}></span>{/if}
  </span>
  <span class="figures"><b>{now ?? "?"}</b> <span class="dim">/ {max}</span></span>
</span>

<style>
  .pool {
    display: grid;
    grid-template-columns: minmax(1.4rem, auto) 1fr minmax(4.1rem, auto);
    align-items: center;
    gap: 0.4rem;
    line-height: 1.25;
  }

  .label {
    font-size: 0.6875rem;
    font-weight: 600;
  }

  .track {
    position: relative;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--well);
  }

  .unknown {
    background: repeating-linear-gradient(-45deg, var(--well) 0 4px, var(--line) 4px 8px);
  }

  .track > span {
    position: absolute;
    inset: 0 auto 0 0;
  }

  .lost {
    border-radius: inherit;
    background: var(--gold-fill);
    transition: width 0.6s 0.7s;
  }

  .level {
    border-radius: inherit;
    background: linear-gradient(#fff3, #fff0) currentColor;
    transition: width 0.25s;
  }

  .hp {
    color: var(--hp);
  }

  .mp {
    color: var(--mp);
  }

  .alarm {
    color: var(--foe);
  }

  .mark {
    width: 2px;
    background: var(--panel);
  }

  .figures {
    text-align: right;
    white-space: nowrap;
  }

  b {
    font-size: 0.875rem;
  }
</style>

<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    quiet?: boolean;
  }

  const { icon, label, quiet = false, ...rest }: Props = $props();
</script>

<button type="button" class={["button square", { quiet }]} aria-label={label} title={label} {...rest}>
  <Icon name={icon} />
</button>

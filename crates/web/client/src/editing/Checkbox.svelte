<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props();
</script>

<label class="switch"><input type="checkbox" bind:checked />{label}</label>

<style>
  label {
    gap: 0.4rem;
    padding-inline: 0.25rem;
  }
</style>

<!-- @component A run of facts with dots between them, which breaks between facts before it breaks inside one. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#each text.replaceAll(" · ", "\u00a0· \n").split("\n") as fact, index (index)}<span>{fact}</span>{/each}

<style>
  span {
    display: inline-block;
    white-space: pre-wrap;
  }
</style>

<!-- @component Classes and their skills, of which one group at a time is open. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Collapsible from "../../../editing/Collapsible.svelte";
  import type { Learned, SkillGroup } from "../../../wire/fabula";
  import SkillChoices from "./SkillChoices.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    groups: SkillGroup[];
    skills: Learned[];
    /** Whether the groups are about an earlier draft, in which the skills had other places. */
    behind: boolean;
    /** The key of the group that is open at first. */
    start?: string;
  }

  let { groups, skills = $bindable(), behind, start }: Props = $props();

  let open = $state(untrack(() => start));
  const last = (key: string) => skills.findLastIndex((learned) => learned.key === key);
</script>

{#each groups as group (group.key)}
  <Collapsible
    card
    title={group.name}
    detail={group.detail}
    badge={group.level > 0 ? String(group.level) : undefined}
    bind:open={() => open === group.key, (opened) => (open = opened ? group.key : undefined)}
  >
    {#each group.skills as { key, name, detail, text, level, most, blocked, questions } (key)}
      <Stepper
        {name}
        amount="{level} / {most}"
        details={[detail, text]}
        taken={last(key) >= 0}
        {blocked}
        onadd={() => skills.push({ key, picks: [], improves: null })}
        onremove={() => skills.splice(last(key), 1)}
      >
        {#each questions as question, index (index)}
          <SkillChoices {question} onpick={(learned) => !behind && (skills[question.at] = learned)} />
        {/each}
      </Stepper>
    {/each}
  </Collapsible>
{/each}

import { untrack } from "svelte";
import type { Outcome } from "../../net/outcome";
import type { Query } from "../../wire";
import { useTable } from "./table.svelte";

interface LiveQuery<Answer> {
  readonly current: Outcome<Answer> | undefined;
  /** Asks again, for a change that causes no update. */
  refresh: () => void;
}

/**
 * Keeps a query's answer up to date, for as long as the calling component lives. The last answer stays while the table
 * changes, and goes at once when the question does.
 */
export function liveQuery<Answer>(query: () => Query | undefined): LiveQuery<Answer> {
  const table = useTable();
  const question = $derived(JSON.stringify(query()));
  let latest: { question: string; outcome: Outcome<Answer> } | undefined = $state.raw();
  let refreshes = $state(0);

  $effect(() => {
    const asked = question;
    if (!asked || !table.online) return;
    void [table.revision, refreshes];
    let wanted = true;
    void untrack(() => table.ask<Answer>(JSON.parse(asked) as Query)).then((outcome) => {
      if (wanted) latest = { question: asked, outcome };
    });
    return () => (wanted = false);
  });

  return {
    get current() {
      return latest && latest.question === question ? latest.outcome : undefined;
    },
    refresh: () => (refreshes += 1),
  };
}

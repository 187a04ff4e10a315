import same from "fast-deep-equal";
import { SvelteMap } from "svelte/reactivity";
import { TabMemory } from "../../reader/memory";
import type { PromptView } from "../../wire";
import type { Draft } from "./offerDraft";

/** Which menu of whose has been picked, if any. */
export interface MenuPick {
  scope?: string;
  key?: string;
}

/** Offers come and go, so only the drafts that were touched last are stored. */
const MOST_STORED = 100;

interface Stored {
  drafts: [string, Draft][];
  pick: MenuPick;
  /** By a prompt's key, its usual answer, which names the question that it was asking. */
  questions: Record<string, unknown>;
}

/** Half-filled offers, under `SCOPE/OFFER`. They outlive the panels that show them, and a reload. */
export class Forms {
  readonly #memory: TabMemory<Stored>;
  readonly #drafts: SvelteMap<string, Draft>;
  #pick: MenuPick;
  #questions: Stored["questions"];
  /** The keys of the prompts in the last view. */
  #watched: string[] = [];

  constructor(seat: string) {
    this.#memory = new TabMemory(`forms.${seat}`);
    const { drafts = [], pick = {}, questions = {} } = this.#memory.read() ?? {};
    this.#drafts = new SvelteMap(drafts);
    this.#pick = $state.raw(pick);
    this.#questions = questions;
  }

  /** The action that a player has picked. */
  get pick(): MenuPick {
    return this.#pick;
  }

  set pick(pick: MenuPick) {
    this.#pick = pick;
    this.#store();
  }

  get(key: string): Draft | undefined {
    return this.#drafts.get(key);
  }

  has(key: string): boolean {
    return this.#drafts.has(key);
  }

  /** Whether any offer of a menu is half filled, even while the menu is folded. */
  hasIn(scope: string, menu: string): boolean {
    return [...this.#drafts].some(([key, draft]) => draft.menu === menu && key.startsWith(`${scope}/`));
  }

  set(key: string, draft: Draft): void {
    this.#drafts.delete(key);
    this.#drafts.set(key, draft);
    this.#store();
  }

  delete(key: string): void {
    if (this.#drafts.delete(key)) this.#store();
  }

  /**
   * The next question to a character has the last one's key, and must not inherit half an answer to it. A prompt that
   * stays in sight keeps its drafts from stage to stage. One that comes back keeps them if it asks the same.
   */
  follow(prompts: PromptView[]): void {
    const draftsOf = (prompt: string) => [...this.#drafts.keys()].filter((key) => key.startsWith(`${prompt}/`));
    const before = this.#questions;
    this.#questions = Object.fromEntries(Object.entries(before).filter(([key]) => draftsOf(key).length > 0));
    for (const { key, offers } of prompts) {
      const question = offers[0]?.command ?? null;
      const isAnother = !this.#watched.includes(key) && !same(question, before[key]);
      if (isAnother) draftsOf(key).forEach((draft) => this.#drafts.delete(draft));
      this.#questions[key] = question;
    }
    this.#watched = prompts.map(({ key }) => key);
    if (!same(before, this.#questions)) this.#store();
  }

  /** Prompts may come and go unseen while the link is down. */
  loseSight(): void {
    this.#watched = [];
  }

  #store(): void {
    // A waiver is for the reasons that are on screen.
    const drafts = [...this.#drafts].map(([key, draft]): [string, Draft] => [key, { ...draft, waive: [] }]);
    this.#memory.write({ drafts: drafts.slice(-MOST_STORED), pick: this.#pick, questions: this.#questions });
  }
}

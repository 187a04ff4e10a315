// Fetching, designing and rescaling foes.

import type { Load, Version } from "../../../editing/draft.svelte";
import { putDocument } from "../../../editing/library";
import { andThen } from "../../../editing/loading";
import type { Outcome } from "../../../net/outcome";
import type { Table } from "../../../table/connection/table.svelte";
import type { DocumentId, Shelved } from "../../../wire";
import type { Character, Design, Scale, Sheet } from "../../../wire/fabula";
import { consult } from "../consult.svelte";

/** The answer, if there is one. A refusal is shown as the table's. */
export async function answer<Answer>(table: Table, asking: Promise<Outcome<Answer>>): Promise<Answer | undefined> {
  const { answer, blocked } = await asking;
  if (blocked) table.refuse(blocked);
  return answer;
}

export function plain(sheet: Sheet): Character {
  return { sheet } as Character;
}

export async function shelvedFoe(table: Table, id: DocumentId): Promise<Character | undefined> {
  return (await answer(table, table.ask<{ character: Character }>({ type: "document", id })))?.character;
}

export function listedFoe(table: Table, key: string): Promise<Character | undefined> {
  return answer(table, consult(table, "listed_foe", key));
}

/** A foe to design from, or `null` for a new one, and what to do with the foe that the design comes to. */
export interface FoeSource {
  character: Character | null;
  store: Version<Character>["store"];
}

/** A copy of a foe, or a new one, which joins the library when it is saved. */
export function forLibrary(character: Character | null): Outcome<FoeSource> {
  return { answer: { character, store: (character, send) => send(putDocument({ character })) } };
}

export function loadDesign(table: Table, source: () => Promise<Outcome<FoeSource>>): Load<Design> {
  return () =>
    andThen(source(), ({ character, store }) =>
      andThen(consult(table, "design", character), (value) => ({
        answer: {
          value,
          store: async (design, send) => {
            const { answer, blocked } = await build(table, design);
            return blocked ?? store(answer, send);
          },
        },
      })),
    );
}

export const packsOf = (library: Shelved[]): DocumentId[] =>
  library.flatMap(({ id, kind }) => (kind === "pack" ? id : []));

/** Only what the table could not play with keeps a design from becoming a foe. */
function build(table: Table, design: Design): Promise<Outcome<Character>> {
  return andThen(table.ask<Shelved[]>({ type: "library" }), (library) =>
    andThen(consult(table, "foe", { design, packs: packsOf(library) }), ({ workings, character }) => {
      const blocked = workings.pages.flatMap(({ problems }) => problems).find(({ ground }) => ground !== "rule");
      return blocked ? { blocked } : { answer: character };
    }),
  );
}

export function rescaled(
  table: Table,
  character: Character,
  { level, rank }: Pick<Scale, "level" | "rank">,
): Promise<Character | undefined> {
  return answer(table, consult(table, "rescaled", { character, level, rank }));
}

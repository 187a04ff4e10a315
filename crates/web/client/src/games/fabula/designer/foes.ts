// Fetching, designing and rescaling foes.

import type { Load, Version } from "../../../editing/draft.svelte";
import { putDocument } from "../../../editing/library";
import { andThen } from "../../../editing/loading";
import type { Outcome } from "../../../net/outcome";
import type { Table } from "../../../table/connection/table.svelte";
import type { DocumentId, LibraryListing } from "../../../wire";
import type { Character, Design, Scale, Sheet } from "../../../wire/fabula";
import { consult } from "../consult.svelte";

/** Awaits an outcome and returns its answer. A refusal is shown to the user. */
export async function answer<Answer>(table: Table, asking: Promise<Outcome<Answer>>): Promise<Answer | undefined> {
  const { answer, blocked } = await asking;
  if (blocked) table.refuse(blocked);
  return answer;
}

export function characterOf(sheet: Sheet): Character {
  return { sheet } as Character;
}

export async function libraryFoe(table: Table, id: DocumentId): Promise<Character | undefined> {
  return (await answer(table, table.ask<{ character: Character }>({ type: "document", id })))?.character;
}

export function listedFoe(table: Table, key: string): Promise<Character | undefined> {
  return answer(table, consult(table, "listed_foe", key));
}

/** The foe that a design starts from (`null` for a new one), and how to save the result. */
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

export const packsOf = (library: LibraryListing[]): DocumentId[] =>
  library.flatMap(({ id, kind }) => (kind === "pack" ? id : []));

/** Builds a foe from a design. Invalid data blocks it, but a broken rule does not. */
function build(table: Table, design: Design): Promise<Outcome<Character>> {
  return andThen(table.ask<LibraryListing[]>({ type: "library" }), (library) =>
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

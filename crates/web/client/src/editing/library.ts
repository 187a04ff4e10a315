// Reading and writing the GM's library, for either game.

import type { Outcome } from "../net/outcome";
import type { Table } from "../table/connection/table.svelte";
import type { DocumentId, DocumentRevision, TableCommand } from "../wire";
import type { Load } from "./draft.svelte";
import { andThen } from "./loading";

export interface OpenDocument<Document> {
  document: Document;
  /** The command that saves over the revision that was read, and over no other. */
  replace: (document: Document) => TableCommand;
}

export function putDocument(document: unknown): TableCommand {
  return { type: "put_document", document };
}

export async function openDocument<Document>(table: Table, id: DocumentId): Promise<Outcome<OpenDocument<Document>>> {
  const { answer, blocked } = await table.ask<DocumentRevision<Document>>({ type: "document_revision", id });
  if (blocked) return { blocked };
  const { document, revision } = answer;
  return { answer: { document, replace: (document) => ({ type: "replace_document", id, revision, document }) } };
}

/** Loads the part of a document that an editor works on. `write` puts an edited part back into the document. */
export function documentPart<Document, Part>(
  table: Table,
  id: DocumentId,
  read: (document: Document) => Part,
  write: (part: Part, document: Document) => Document,
): Load<Part> {
  return () =>
    andThen(openDocument<Document>(table, id), ({ document, replace }) => ({
      answer: { value: read(document), store: (part, send) => send(replace(write(part, document))) },
    }));
}

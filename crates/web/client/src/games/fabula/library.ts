import type { DocumentId, TableCommand } from "../../wire";
import type { Character, Pack, PreparedScene } from "../../wire/fabula";

type Document = { character: Character } | { scene: PreparedScene } | { pack: Pack };

/** The command that stores a document. With no id, it joins the library. */
export function shelve(document: Document, id?: DocumentId): TableCommand {
  return id === undefined ? { type: "put_document", document } : { type: "replace_document", id, document };
}

import { TabMemory } from "../../reader/memory";
import type { Id } from "../../wire";

/** Who hears a whisper: a seat, the players of some characters, or with neither the GM alone. */
export interface Listener {
  seat?: number;
  characters?: Id[];
  /** As it was when they were picked. It is only for show. */
  name: string;
}

export interface ChatDraft {
  text: string;
  /** The character that it is spoken as. */
  speaker?: Id;
  whisper?: Listener;
}

/** The chat box's line, speaker and listener, which outlive a change of tab and a reload. */
export class ChatBox {
  readonly #memory: TabMemory<ChatDraft>;
  #draft: ChatDraft;

  constructor(seat: string) {
    this.#memory = new TabMemory(`chat.${seat}`);
    this.#draft = $state.raw(this.#memory.read() ?? { text: "" });
  }

  get draft(): ChatDraft {
    return this.#draft;
  }

  change(parts: Partial<ChatDraft>): void {
    this.#draft = { ...this.#draft, ...parts };
    this.#memory.write(this.#draft);
  }

  /** Puts a line back in the box along with its listener, unless another is being typed. Tells whether it did. */
  takeBack({ text, speaker, whisper }: ChatDraft): boolean {
    if (this.#draft.text.trim()) return false;
    // A listener who has been picked since then stays, so that the next line is not said aloud by surprise.
    this.change({ text, speaker, whisper: whisper ?? this.#draft.whisper });
    return true;
  }
}

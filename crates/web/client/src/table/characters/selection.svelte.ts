import type { Id } from "../../wire";

/** The character whose panel the GM has opened in place of the one whose turn it is. */
export class ActorSelection {
  selected: Id | undefined = $state();
  #temporary = false;

  /** Selects or deselects a character. Its panel stays open for any number of rulings. */
  readonly toggle = (id: Id): void => {
    this.selected = id === this.selected ? undefined : id;
    this.#temporary = false;
  };

  /** Selects a character for one ruling, so that the dialog keeps its subject if the turn moves on. */
  readonly hold = (id: Id): void => {
    this.#temporary ||= id !== this.selected;
    this.selected = id;
  };

  readonly ruled = (): void => {
    if (this.#temporary) this.release();
  };

  readonly release = (): void => {
    this.selected = undefined;
  };
}

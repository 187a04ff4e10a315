import type { Id } from "../../wire";

/** Whose panel the GM has up, if not that of whoever is due. */
export class Attention {
  on: Id | undefined = $state();
  #borrowed = false;

  /** A tap on a card. Its panel stays for any number of rulings. */
  readonly toggle = (id: Id): void => {
    this.on = id === this.on ? undefined : id;
    this.#borrowed = false;
  };

  /** Keeps whoever is due for one ruling, so that its dialog stays theirs if the turn moves on. */
  readonly hold = (id: Id): void => {
    this.#borrowed ||= id !== this.on;
    this.on = id;
  };

  readonly ruled = (): void => {
    if (this.#borrowed) this.release();
  };

  readonly release = (): void => {
    this.on = undefined;
  };
}

import { recall, remember } from "../../reader/memory";
import { useTable } from "../../table/table.svelte";

/** A draft that this device keeps until it is saved or discarded, so that a refresh loses nothing. */
export class Kept<Value> {
  value: Value;
  readonly #key: string;
  readonly #opened: string;
  #done = false;

  constructor(name: string, opened: Value) {
    this.#key = `draft.${useTable().id}.${name}`;
    this.#opened = JSON.stringify(opened);
    this.value = $state(JSON.parse(recall(this.#key) ?? this.#opened) as Value);
    $effect(() => {
      const changes = this.changed ? JSON.stringify(this.value) : undefined;
      if (!this.#done) remember(this.#key, changes);
    });
  }

  get changed(): boolean {
    return JSON.stringify(this.value) !== this.#opened;
  }

  forget(): void {
    this.#done = true;
    remember(this.#key, undefined);
  }
}

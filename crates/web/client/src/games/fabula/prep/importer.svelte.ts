import { t } from "../../../reader/reader.svelte";
import type { Table } from "../../../table/table.svelte";
import type { Imported } from "../../../wire";

/** Sends files to the table, and keeps what became of each. It outlives the tab that shows this. */
export class Importer {
  reports: Imported[] = $state.raw([]);
  /** How many files are still on their way. */
  waiting = $state(0);
  #queue = Promise.resolve();

  constructor(private readonly table: Table) {}

  /** Files go one by one, so that heroes join the party in the order given. */
  send(files: Iterable<File>): void {
    for (const file of files) {
      this.waiting += 1;
      this.#queue = this.#queue.then(async () => {
        const { answer, blocked } = await this.table.importFile(file);
        if (answer) this.reports = [...this.reports, ...answer.files];
        else this.#fail(file.name, blocked.reason);
        this.waiting -= 1;
      });
    }
  }

  drop({ items }: DataTransfer): void {
    for (const item of items) {
      const file = item.getAsFile();
      if (file && item.webkitGetAsEntry()?.isDirectory) this.#fail(file.name, t("prep-folder"));
      else if (file) this.send([file]);
    }
  }

  #fail(file: string, problem: string): void {
    this.reports = [...this.reports, { type: "failed", file, error: t("prep-failed", { file, problem }) }];
  }
}

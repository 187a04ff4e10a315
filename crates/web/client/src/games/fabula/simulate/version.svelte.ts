import { events } from "../../../net/events";
import type { Table } from "../../../table/connection/table.svelte";
import type { Blocked } from "../../../wire";
import type { SimulationReport, SimulationEvent, SimulationRequest } from "../../../wire/fabula";

/** One version of a fight, and its simulation. */
export class Version {
  /** The GM's current settings. */
  request: SimulationRequest;
  /** The last report, with its request. It stays on screen while the next simulation runs. */
  result: { report: SimulationReport; request: SimulationRequest } | undefined = $state.raw();
  /** The number of finished runs, while a simulation is running. */
  progress: number | undefined = $state();
  blocked: Blocked | undefined = $state.raw();

  #running: AbortController | undefined;

  constructor(
    private readonly table: Table,
    request: SimulationRequest,
  ) {
    this.request = $state.raw(request);
    void this.run();
  }

  get outdated(): boolean {
    return this.result?.request !== this.request;
  }

  change(edit: (request: SimulationRequest) => void): void {
    const request = structuredClone(this.request);
    edit(request);
    this.request = request;
    void this.run();
  }

  async run(): Promise<void> {
    this.cancel();
    const { request, table } = this;
    const { signal } = (this.#running = new AbortController());
    this.progress = 0;
    this.blocked = undefined;
    const stream = events<SimulationEvent>(table.token, `tables/${table.id}/simulations`, request, signal);
    for await (const { answer, blocked } of stream) {
      if (signal.aborted) return;
      if (!answer) this.blocked = blocked;
      else if ("progress" in answer) this.progress = answer.progress;
      else if ("report" in answer) this.result = { report: answer.report, request };
      else this.blocked = answer.failed;
    }
    if (!signal.aborted) this.progress = undefined;
  }

  cancel(): void {
    this.#running?.abort();
    this.progress = undefined;
  }
}

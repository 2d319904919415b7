import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry, register } from "prom-client";

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

// Memory, CPU and event-loop lag belong to the process, however many servers it starts.
collectDefaultMetrics();

export class Metrics {
  readonly #registry = new Registry();
  /** Plain numbers, because they change with every frame. */
  readonly traffic = { sent: 0, received: 0 };

  readonly tick = this.#histogram("tick_seconds", "Time taken by one tick of a room", ["room"]);
  readonly command = this.#histogram("command_seconds", "Time from a command's arrival to its answer", ["room"]);
  readonly commit = this.#histogram("commit_seconds", "Time taken to commit one batch", []);
  readonly roundTrip = this.#histogram("rtt_seconds", "Round-trip time of heartbeats", []);
  readonly rooms = new Gauge(this.#describe("rooms", "Open rooms", ["room"]));
  readonly connections = new Gauge(this.#describe("connections", "Connected clients", ["room"]));
  readonly storage = new Gauge(this.#describe("storage_bytes", "Size of the tables, and its budget", ["kind"]));
  readonly disconnects = new Counter(this.#describe("disconnects_total", "Closes by the server", ["reason"]));
  readonly faults = new Counter(this.#describe("faults_total", "Unexpected errors in rooms", ["room"]));
  readonly #bytes = new Counter(this.#describe("bytes_total", "Bytes of room traffic", ["direction"]));

  async render(): Promise<string> {
    this.#bytes.reset();
    for (const [direction, bytes] of Object.entries(this.traffic)) this.#bytes.inc({ direction }, bytes);
    return Registry.merge([register, this.#registry]).metrics();
  }

  #histogram(name: string, help: string, labelNames: string[]): Histogram {
    return new Histogram({ ...this.#describe(name, help, labelNames), buckets: SECONDS });
  }

  #describe(
    name: string,
    help: string,
    labelNames: string[],
  ): { name: string; help: string; labelNames: string[]; registers: Registry[] } {
    return { name: `tickhall_${name}`, help, labelNames, registers: [this.#registry] };
  }
}

import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import type { BenchServer } from "../harness/server.ts";
import { spreadOf } from "../harness/statistics.ts";
import { type Timings, watching } from "./timing.ts";

/** The allowance for whole replays is ten in a row, which two endpoints share. */
export const REPEATS = 4;

const PATIENCE_MS = 300_000;

export interface Request {
  /** Fills the path's `{parameters}`, in order. */
  readonly path?: readonly (string | undefined)[];
  readonly query?: Record<string, string | number>;
  readonly body?: object;
  readonly token?: string;
  /** By default any success. */
  readonly status?: number;
}

interface Reply {
  readonly ms: number;
  readonly bytes: Buffer;
  readonly isZipped: boolean;
}

function jsonOf<Value>({ bytes, isZipped }: Reply): Value {
  return JSON.parse((isZipped ? gunzipSync(bytes) : bytes).toString()) as Value;
}

/** Sends requests as a browser would, one at a time. An endpoint is named as in OpenAPI: "GET /api/decks/{id}". */
export class Requests {
  readonly timings: Timings = {};

  constructor(
    private readonly server: BenchServer,
    private readonly defaultToken: string,
  ) {}

  async json<Value>(endpoint: string, given: Request = {}): Promise<Value> {
    return jsonOf(await this.#send(endpoint, given));
  }

  /** Sends a first request and then more, each with its own input. Gives a reader of each one's JSON. */
  async time<Value>(
    name: string,
    inputFor: (turn: number) => Request = () => ({}),
    repeats = REPEATS,
  ): Promise<(turn: number) => Value> {
    const { replies, stallMs, serverCpuMs } = await watching(this.server, async () => {
      const sent: Reply[] = [];
      for (let turn = 0; turn <= repeats; turn++) sent.push(await this.#send(name, inputFor(turn)));
      return { replies: sent };
    });
    const [first] = replies as [Reply];
    this.timings[name] = {
      ms: spreadOf(replies.map(({ ms }) => ms)).p50,
      firstMs: first.ms,
      cpuMs: serverCpuMs / replies.length,
      stallMs,
      kilobytes: first.bytes.length / 1000,
    };
    return (turn) => jsonOf(replies[turn] ?? first);
  }

  async #send(
    endpoint: string,
    { path = [], query = {}, body, token = this.defaultToken, status }: Request,
  ): Promise<Reply> {
    const [method, template = ""] = endpoint.split(" ");
    const values = [...path];
    const url = new URL(this.server.url + template.replace(/\{\w+\}/g, () => encodeURIComponent(values.shift() ?? "")));
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
    const headers = { authorization: `Bearer ${token}`, "accept-encoding": "gzip" };
    const startedAt = performance.now();
    const sending = request(url, { method, headers, signal: AbortSignal.timeout(PATIENCE_MS) }).end(
      body && JSON.stringify(body),
    );
    const fail = (cause: unknown): Promise<never> =>
      Promise.reject(new Error(`${endpoint} was not answered.`, { cause }));
    const [response] = (await once(sending, "response").catch(fail)) as [IncomingMessage];
    const bytes = await buffer(response).catch(fail);
    const { statusCode = 0 } = response;
    if (status ? statusCode !== status : statusCode >= 300) {
      throw new Error(`${method} ${url.pathname} answered ${statusCode}: ${bytes.toString()}`);
    }
    return { ms: performance.now() - startedAt, bytes, isZipped: response.headers["content-encoding"] === "gzip" };
  }
}

import { fork, type ChildProcess, type ForkOptions } from "node:child_process";
import { once } from "node:events";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { packagePath } from "../../src/server/package.ts";
import { atEnd } from "./clean-up.ts";

/** The functions of a module, as called from another process. */
export type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...values: infer Values) => infer Answer
    ? (...values: Values) => Promise<Awaited<Answer>>
    : never;
};

interface Call {
  readonly id: number;
  readonly name: string;
  readonly values: unknown[];
}

interface Reply {
  readonly id: number;
  readonly answer?: unknown;
  readonly error?: string;
}

/** A module's file, given its path from the project's root without the extension: built if this one is, else source. */
export function modulePath(path: string): string {
  const extension = extname(fileURLToPath(import.meta.url));
  return packagePath(extension === ".js" ? "dist" : "", path + extension);
}

/** Answers the parent's calls, and ends this process if the parent goes away. */
export function answerCalls(functions: object): void {
  process.once("disconnect", () => process.exit());
  process.on("message", async ({ id, name, values }: Call) => {
    try {
      const answer: unknown = await Reflect.apply(Reflect.get(functions, name), undefined, values);
      process.send?.({ id, answer } satisfies Reply);
    } catch (error) {
      process.send?.({ id, error: (error as Error).stack ?? String(error) } satisfies Reply);
    }
  });
  process.send?.({ id: 0 } satisfies Reply);
}

export interface Child<Module> {
  readonly process: ChildProcess;
  readonly call: Remote<Module>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts a process that runs `answerCalls`. It is killed at the end of the scenario at the latest. */
export function startChild<Module>(file: string, values: string[], options: ForkOptions): Child<Module> {
  const child = fork(file, values, { serialization: "advanced", ...options });
  const exited = once(child, "exit");
  const waiting = new Map<number, (reply: Reply) => void>();
  child.on("message", (reply: Reply) => waiting.get(reply.id)?.(reply));
  const replyTo = async (id: number): Promise<unknown> => {
    const reply = await Promise.race([
      new Promise<Reply>((resolve) => waiting.set(id, resolve)),
      exited.then((): Reply => ({ id, error: `${file} ended before it answered.` })),
    ]);
    waiting.delete(id);
    if (reply.error) throw new Error(reply.error);
    return reply.answer;
  };

  const ready = replyTo(0);
  let calls = 0;
  const call = new Proxy({} as Remote<Module>, {
    get:
      (_, name: string) =>
      async (...values: unknown[]) => {
        await ready;
        child.send({ id: ++calls, name, values } satisfies Call);
        return replyTo(calls);
      },
  });
  const stop = async (signal: NodeJS.Signals = "SIGKILL"): Promise<void> => {
    child.kill(signal);
    await exited;
  };
  atEnd(stop);
  return { process: child, call, stop };
}

/** Loads a module in a bot process of its own. Its exported functions are then called through `call`. */
export function startBots<Module>(path: string): Child<Module> {
  return startChild(modulePath("loadtest/harness/bot-host"), [modulePath(path)], { stdio: ["ignore", 2, 2, "ipc"] });
}

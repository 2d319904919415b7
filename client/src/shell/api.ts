import { useCallback, useEffect, useState } from "react";
import type { Status } from "../../../schema/status.ts";
import { sentenceFor } from "../ui/toasts.tsx";
import { client, serverUrl } from "./session.ts";

/** A REST call as the signed-in player. */
export async function api<Reply>(
  method: "get" | "post" | "put" | "patch" | "delete",
  path: string,
  body?: object,
): Promise<Reply> {
  const { data } = await (client.http[method] as typeof client.http.post)(path, { body });
  return data as Reply;
}

export interface Resource<Value> {
  readonly value: Value | undefined;
  readonly problem: string | undefined;
  reload(): void;
}

/** The latest reply to a GET, fetched again when the path changes, and every `refreshMs` while the tab is in view. */
export function useResource<Value>(path: string | undefined, refreshMs?: number): Resource<Value> {
  const [state, setState] = useState<{ value?: Value; problem?: string }>({});
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    if (path === undefined) return;
    let wanted = true;
    const load = (): void =>
      void api<Value>("get", path).then(
        (value) => wanted && setState({ value }),
        (error: unknown) => wanted && setState(({ value }) => ({ value, problem: sentenceFor(error) })),
      );
    load();
    const timer = refreshMs && setInterval(() => document.hidden || load(), refreshMs);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, refreshMs, reloads]);
  return {
    value: state.value,
    problem: state.problem,
    reload: useCallback(() => setReloads((count) => count + 1), []),
  };
}

export function useStatus(): Resource<Status> {
  return useResource<Status>("/api/status", 5000);
}

/** A link that a friend can open. A host who plays at localhost gets the server's address on the network. */
export async function invitationTo(path: string): Promise<string> {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(serverUrl).hostname);
  const lanOrigin = isLocal ? (await api<Status>("get", "/api/status")).addresses[0] : undefined;
  return (lanOrigin ?? serverUrl) + path;
}

/** `crypto.randomUUID` is missing on a plain-HTTP address. */
export function newCommandId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

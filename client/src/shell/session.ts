import { Client } from "@colyseus/sdk";
import { create } from "zustand";
import type { SignedIn, SignUpOptions, User } from "../../../schema/accounts.ts";
import { problemOf } from "../../../src/sdk/rejoin.ts";

const SERVER_KEY = "tickhall:server";
const RETRY_MS = 2000;

/** The server that the player chose, or the one that served the page. */
export const serverUrl = localStorage.getItem(SERVER_KEY) ?? location.origin;

// Kept by server, so that one server's token is never sent to another.
const tokenKey = `tickhall:token:${serverUrl}`;

export const client = new Client(serverUrl);
client.auth.token = localStorage.getItem(tokenKey) ?? "";

interface Session {
  readonly user: User | undefined;
  /** True until the stored token has been checked. */
  readonly restoring: boolean;
  /** Why the stored token cannot be used now. */
  readonly problem?: string;
}

export const useSession = create<Session>(() => ({ user: undefined, restoring: Boolean(client.auth.token) }));

function remember({ user, token }: SignedIn): void {
  localStorage.setItem(tokenKey, token);
  useSession.setState({ user, restoring: false, problem: undefined });
}

function forget(problem?: string): void {
  localStorage.removeItem(tokenKey);
  void client.auth.signOut();
  useSession.setState({ user: undefined, restoring: false, problem });
}

/** A guest's token is their only key, so it is dropped only when the server says that it has lapsed. */
export async function restoreSession(): Promise<void> {
  if (!client.auth.token) return;
  try {
    const { user } = await client.auth.getUserData<User>();
    useSession.setState({ user, restoring: false, problem: undefined });
  } catch (error) {
    const { code, message } = problemOf(error);
    if (code === "not_signed_in") return forget("You have been signed out. Sign in again, or play as a new guest.");
    useSession.setState({ problem: message, restoring: code !== "banned" });
    if (code !== "banned") setTimeout(restoreSession, RETRY_MS);
  }
}

export async function playAsGuest(options: SignUpOptions): Promise<void> {
  remember(await client.auth.signInAnonymously<User>(options));
}

export async function register(email: string, password: string, options: SignUpOptions): Promise<void> {
  remember(await client.auth.registerWithEmailAndPassword<User>(email, password, options));
}

export async function signIn(email: string, password: string): Promise<void> {
  remember(await client.auth.signInWithEmailAndPassword<User>(email, password));
}

export async function rename(name: string): Promise<void> {
  const { data } = await client.http.patch("/api/account", { body: { name } });
  useSession.setState({ user: (data as { user: User }).user });
}

export async function signOut(): Promise<void> {
  await client.http.post("/auth/logout").catch((error: unknown) => {
    // A login that has already ended must not keep the player from signing in again.
    if (!["not_signed_in", "banned"].includes(problemOf(error).code)) throw error;
  });
  forget();
}

export async function deleteAccount(): Promise<void> {
  await client.http.delete("/api/account");
  forget();
}

export async function chooseServer(address: string): Promise<void> {
  const { origin } = new URL(address || location.origin);
  await new Client(origin).http.get("/api/status", { headers: { authorization: "" } });
  localStorage.setItem(SERVER_KEY, origin);
  location.assign("/");
}

import { Hash } from "@colyseus/auth/Hash";
import { BackgroundThread } from "../background/thread.ts";

const thread = new BackgroundThread<[password: string, salt: string], string>("hashing-worker", import.meta.url, {
  idleMs: 60_000,
});

// The same hash as Colyseus's, which runs on Node's thread pool. A burst of sign-ins would fill that and every core.
Hash.algorithms.scrypt = (password, salt): Promise<string> => thread.run([password, salt]);

export { Hash };

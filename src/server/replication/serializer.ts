import type { Client, Serializer } from "@colyseus/core";
import type { WorldState } from "../../../schema/world.ts";
import type { Link, Replicator, Viewer } from "./replicator.ts";

/** Lets Colyseus take a room's handshake, full states and patches from a `Replicator`. */
export function serializerFor(replicator: Replicator, viewers: ReadonlyMap<string, Viewer>): Serializer<WorldState> {
  return {
    id: "schema",
    reset: () => undefined,
    handshake: () => replicator.writer.handshake,
    getFullState(client: Client & Link) {
      const viewer = viewers.get(client.sessionId);
      return viewer ? replicator.connect(viewer, client) : new Uint8Array();
    },
    applyPatches() {
      replicator.publish();
      return true;
    },
  };
}

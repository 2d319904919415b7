import { z } from "zod";

export const Census = z.record(z.string(), z.object({ rooms: z.number(), players: z.number() }));
/** Rooms and connected players, by room name. */
export type Census = z.infer<typeof Census>;

export const Status = z.object({
  online: z.number(),
  games: Census,
  uptimeSeconds: z.number(),
  version: z.string(),
  protocol: z.number(),
  processes: z.number(),
  signup: z.enum(["open", "invite"]),
  /** Origins at which friends on the network reach this server, for invitations. Empty without `--lan`. */
  addresses: z.array(z.string()),
});
export type Status = z.infer<typeof Status>;

export const RoomListing = z.object({
  roomId: z.string(),
  name: z.string(),
  clients: z.number(),
  maxClients: z.number(),
  metadata: z.unknown().optional(),
});
export type RoomListing = z.infer<typeof RoomListing>;

/** What an admin sees of one open room. */
export interface RoomInspection {
  readonly roomId: string;
  readonly name: string;
  readonly actions: readonly { readonly name: string; readonly needsDetail: boolean }[];
  readonly visitors: readonly {
    readonly sessionId: string;
    readonly accountId: string;
    readonly name: string;
    readonly spectator: boolean;
    /** Null while the visitor's connection is down. */
    readonly roundTripMs: number | null;
  }[];
}

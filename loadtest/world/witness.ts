import { Client, type InputHandle, type Room, type SchemaSerializer } from "@colyseus/sdk";
import type { WorldInput, WorldState } from "../../schema/world.ts";
import { SURE_SIGHT_TILES } from "../../src/world/interest.ts";
import { ANIM } from "../../src/world/movement.ts";
import { UNITS_PER_TILE, type Point } from "../../src/world/units.ts";
import { Wander } from "./wander.ts";

/** The server's positions, by session id. */
export type Truth = Readonly<Record<string, Point>>;

/** A wandering player on the stock SDK, which decodes all that it is sent. */
export class Witness {
  private readonly input: InputHandle<WorldInput>;
  private readonly wander: Wander;

  private constructor(
    readonly room: Room<unknown, WorldState>,
    seed: number,
  ) {
    this.input = room.input<WorldInput>();
    this.wander = new Wander(seed);
  }

  static async join(url: string, map: string, token: string | undefined, seed: number): Promise<Witness> {
    const client = new Client(url);
    if (token) client.auth.token = token;
    const room = await client.joinOrCreate<WorldState>("world", { map });
    room.reconnection.enabled = false;
    await new Promise((resolve) => room.onStateChange.once(resolve));
    return new Witness(room, seed);
  }

  /** Sends an input, and gives the number of others in view. */
  step(): number {
    this.wander.steer(this.input);
    return (this.room.state.players?.size ?? 1) - 1;
  }

  /** Reports how long each walking player in view goes without an update. */
  timeUpdates(note: (gapMs: number) => void): void {
    const seen = new WeakMap<object, { at: number; anim: number }>();
    // Values cannot tell, since one who has turned back may be sent at the very same spot. So the decoder is watched.
    const { refs } = (this.room.serializer as SchemaSerializer).decoder.root;
    const find = refs.get.bind(refs);
    const updated = new Set<unknown>();
    refs.get = (id): ReturnType<typeof find> => (updated.add(find(id)), find(id));
    this.room.onStateChange((state) => {
      const at = performance.now();
      state.players.forEach((player) => {
        if (!updated.has(player)) return;
        const last = seen.get(player);
        if (last?.anim === ANIM.walk) note(at - last.at);
        seen.set(player, { anim: player.anim, at });
      });
      updated.clear();
    });
  }

  /** Those whom it has in the wrong place, and those nearby whom it lacks. Everyone must have stood still for a moment. */
  countMistakes(truth: Truth): number {
    const { players } = this.room.state;
    const self = truth[this.room.sessionId];
    if (!self) return 1;
    const misplaced = [...players.entries()].filter(([id, { x, y }]) => truth[id]?.x !== x || truth[id].y !== y);
    const isNear = ({ x, y }: Point): boolean =>
      Math.max(Math.abs(x - self.x), Math.abs(y - self.y)) < SURE_SIGHT_TILES * UNITS_PER_TILE;
    return misplaced.length + Object.entries(truth).filter(([id, place]) => isNear(place) && !players.has(id)).length;
  }
}

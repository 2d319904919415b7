import { join } from "node:path";
import type { Client } from "@colyseus/core";
import { schema, StateView, t } from "@colyseus/schema";
import { WORLD_SCHEMAS, type WorldPlayer } from "../../schema/world.ts";
import { coordinateTypeFor } from "../../src/server/replication/wire.ts";
import { loadMapFile } from "../../src/server/world/map-file.ts";
import { InterestGrid, type Cell } from "../../src/world/interest.ts";
import { MAX_CREDIT } from "../../src/world/input-queue.ts";
import { startingPlace, type WorldMap } from "../../src/world/map/compile.ts";
import { ANIM, FACING, move } from "../../src/world/movement.ts";
import { ReferenceRoom } from "./reference-room.ts";
import type { Truth } from "./witness.ts";

interface Occupant {
  readonly player: WorldPlayer;
  readonly view: StateView;
  cell: Cell<Occupant> | undefined;
  settledCell: Cell<Occupant> | undefined;
}

/**
 * The world as Colyseus suggests building it: schema state, and a `StateView` for each client. It has Tickhall's map,
 * movement, grid and field types, and does less: no accounts, limits or saves.
 */
export class BaselineRoom extends ReferenceRoom {
  private readonly occupants = new Map<string, Occupant>();
  private map!: WorldMap;
  private grid!: InterestGrid<Occupant>;
  private Player!: typeof WORLD_SCHEMAS.int32.Player;
  private arrivals = 0;

  override onCreate({ map }: { map: string }): void {
    this.map = loadMapFile(join(process.env.GAME_MAPS_DIR ?? "", map));
    this.grid = new InterestGrid(this.map.collision);
    this.Player = WORLD_SCHEMAS[coordinateTypeFor(this.map.collision)].Player;
    const State = schema({ players: t.map(this.Player).view() }, "BaselineState");
    this.state = new State();
    this.startTicking();
  }

  override onJoin(client: Client): void {
    const start = startingPlace(this.map, undefined, this.arrivals++);
    const player = new this.Player({ name: `Bot ${this.arrivals}`, ...start, facing: FACING.down, anim: ANIM.idle });
    this.state.players.set(client.sessionId, player);
    client.view = new StateView();
    this.occupants.set(client.sessionId, { player, view: client.view, cell: undefined, settledCell: undefined });
  }

  override onLeave({ sessionId }: Client): void {
    const occupant = this.occupants.get(sessionId);
    if (occupant) this.grid.place(occupant, undefined);
    this.occupants.delete(sessionId);
    this.state.players.delete(sessionId);
  }

  positions(): Truth {
    return this.state.players.toJSON();
  }

  protected tick(): void {
    for (const [sessionId, occupant] of this.occupants) {
      const { player } = occupant;
      for (const { dx, dy } of this.inputs.get(sessionId).take(MAX_CREDIT)) move(this.map.collision, player, dx, dy);
      this.grid.place(occupant, this.grid.cellFor(player.x, player.y, occupant.cell));
    }
    for (const { view, cell, settledCell } of this.occupants.values()) {
      const appeared = ({ player }: Occupant): void => void view.add(player);
      // Removing a player from the state has taken them out of every view already.
      const vanished = (other: Occupant): void => void (other.cell && view.remove(other.player));
      if (cell && settledCell) this.grid.compareViews(settledCell, cell, { appeared, vanished });
      else for (const seen of cell?.around ?? []) seen.members.forEach(appeared);
    }
    this.grid.settle();
    this.broadcastPatch();
  }
}

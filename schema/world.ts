import { schema, t, type SchemaType } from "@colyseus/schema";

/** How `x` and `y` travel. A zone uses the narrowest type that holds its whole map, so positions are always exact. */
export type CoordinateType = "uint16" | "int16" | "int32";

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type is what this infers
function defineWorld(coordinate: CoordinateType) {
  const Player = schema(
    { name: t.string(), x: t[coordinate](), y: t[coordinate](), facing: t.uint8(), anim: t.uint8() },
    "WorldPlayer",
  );
  const State = schema({ map: t.string(), unitsPerTile: t.uint16(), players: t.map(Player) }, "WorldState");
  return { Player, State };
}

/** Clients learn which of these a zone uses from the handshake, so they import only the types below. */
export const WORLD_SCHEMAS = {
  uint16: defineWorld("uint16"),
  int16: defineWorld("int16"),
  int32: defineWorld("int32"),
};

export type WorldPlayer = SchemaType<typeof WORLD_SCHEMAS.int32.Player>;
export type WorldState = SchemaType<typeof WORLD_SCHEMAS.int32.State>;

/** One step of intent: -1, 0 or 1 on each axis. */
export const WorldInput = schema({ dx: t.int8(), dy: t.int8() }, "WorldInput");
export type WorldInput = SchemaType<typeof WorldInput>;

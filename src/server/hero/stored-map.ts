import type { DataSource, EntityManager } from "typeorm";
import type { Town } from "../../hero/content.ts";
import { type Atlas, atlasOf, type RoadPlan } from "../../hero/roads.ts";
import { digestOf } from "../../shared/digest.ts";

async function replaceMap(manager: EntityManager, { towns, roads }: Atlas, digest: string): Promise<void> {
  const rowsByTable = {
    hero_map: [{ digest }],
    towns: towns.map((town, seq) => ({ ...town, seq })),
    roads: roads.map(({ id, from, to, distance }) => ({ id, from_town_id: from.id, to_town_id: to.id, distance })),
    road_waypoints: roads.flatMap(({ id, waypoints }) =>
      waypoints.map((point, seq) => ({ road_id: id, seq, ...point })),
    ),
  };
  await manager.query("DELETE FROM hero_map; DELETE FROM towns");
  for (const [table, rows] of Object.entries(rowsByTable)) {
    await manager.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
      JSON.stringify(rows),
    ]);
  }
}

/** Reads the towns and roads from the database, which is seeded from the content at first and whenever that changes. */
export function loadMap(database: DataSource, fromContent: Atlas): Promise<Atlas> {
  const digest = digestOf([fromContent.towns, fromContent.roads.map((road) => road.waypoints)]);
  return database.transaction(async (manager) => {
    await manager.query("LOCK hero_map IN EXCLUSIVE MODE");
    const [seeded] = await manager.query<{ digest: string }[]>("SELECT digest FROM hero_map");
    if (seeded?.digest !== digest) await replaceMap(manager, fromContent, digest);
    const towns = await manager.query<Town[]>("SELECT id, name, biome, x, y, npcs FROM towns ORDER BY seq");
    const roads = await manager.query<RoadPlan[]>(`
      SELECT id, from_town_id AS "fromTownId", to_town_id AS "toTownId",
        json_agg(json_build_object('x', x, 'y', y) ORDER BY seq) AS waypoints
      FROM roads JOIN road_waypoints ON road_id = id GROUP BY id ORDER BY id`);
    return atlasOf(towns, roads);
  });
}

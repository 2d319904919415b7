import { In, type DataSource } from "typeorm";
import type { Writer } from "../storage/commits.ts";
import { sharedRead } from "../storage/shared-read.ts";
import { forRows } from "../storage/statements.ts";
import { PlaceTable, type Place } from "./tables.ts";

export const writePlaces: Writer<readonly Place[]> = (batches) => {
  const newest = [...new Map(batches.flat().map((place) => [place.accountId + place.map, place])).values()];
  return forRows(
    newest.map(({ accountId, map, x, y, savedAtMs }) => [accountId, map, x, y, savedAtMs]),
    `INSERT INTO world_places (account_id, map, x, y, saved_at_ms)
     SELECT * FROM unnest($1::uuid[], $2::text[], $3::integer[], $4::integer[], $5::bigint[]) AS place (account_id)
     WHERE (SELECT true FROM accounts WHERE id = place.account_id FOR KEY SHARE)
     ON CONFLICT (account_id, map) DO UPDATE SET x = excluded.x, y = excluded.y, saved_at_ms = excluded.saved_at_ms`,
  );
};

const readPlaces = sharedRead((database, accountIds: string[]) =>
  database.manager.find(PlaceTable, { where: { accountId: In(accountIds) }, order: { savedAtMs: "DESC" } }),
);

/** Reads saved places, after any save of them that is still on its way. */
export class Places {
  private readonly saving = new Map<string, Promise<void>>();

  constructor(private readonly database: DataSource) {}

  noteSaving(accountId: string, saved: Promise<void>): void {
    this.saving.set(accountId, saved);
    void saved.then(() => this.saving.get(accountId) === saved && this.saving.delete(accountId));
  }

  /** On the given map, or else on whichever the account was last. */
  async latest(accountId: string, map?: string): Promise<Place | undefined> {
    await this.saving.get(accountId);
    const places = await readPlaces(this.database, accountId);
    return places.find((place) => place.accountId === accountId && (map ?? place.map) === place.map);
  }
}

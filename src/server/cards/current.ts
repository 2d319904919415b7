import type { DataSource } from "typeorm";
import { Catalogue } from "../../mtg/cards/catalogue.ts";
import { mapInTurns } from "../background/in-turns.ts";
import { entriesIn } from "./packed.ts";
import { starterCards } from "./starter.ts";
import { activeImport, readImport, type ActiveImport } from "./storage.ts";

const latest = new WeakMap<DataSource, { readonly id: string; readonly catalogue: Promise<Catalogue> }>();

async function load(database: DataSource, active: ActiveImport | undefined): Promise<Catalogue> {
  const catalogue = new Catalogue();
  if (active) {
    const packed = await readImport(database, active);
    if (!packed) return currentCatalogue(database);
    await mapInTurns(packed.parts, (part) => catalogue.add({ entries: entriesIn(part) }));
    catalogue.add(packed);
  }
  catalogue.add(starterCards());
  return catalogue;
}

/** The imported cards and the starter set. One small query tells whether any process has imported since the last call. */
export async function currentCatalogue(database: DataSource): Promise<Catalogue> {
  const active = await activeImport(database);
  // A restored backup can bring another import of the same number.
  const id = `${active?.id} ${active?.createdAt.getTime()}`;
  const known = latest.get(database);
  if (known?.id === id) return known.catalogue;
  const catalogue = load(database, active);
  latest.set(database, { id, catalogue });
  return catalogue.catch((error: unknown) => {
    latest.delete(database);
    throw error;
  });
}

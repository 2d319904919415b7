import type { DataSource } from "typeorm";
import { Catalogue } from "../../mtg/cards/catalogue.ts";
import { mapInTurns } from "../background/in-turns.ts";
import { VERSION } from "../package.ts";
import { entriesIn } from "./packed.ts";
import { starterCards } from "./starter.ts";
import { activeImport, readImport, type ActiveImport } from "./storage.ts";

const latest = new WeakMap<DataSource, { readonly id: string; readonly catalogue: Promise<Catalogue> }>();

const editions = new WeakMap<Catalogue, string>();

/** A restored backup can bring another import of the same number. */
function idOf(active: ActiveImport | undefined): string {
  return `${active?.id} ${active?.createdAt.getTime()}`;
}

/** Changes with whatever can change how the catalogue's cards compile: an import, or a release. */
export function editionOf(catalogue: Catalogue): string {
  return `${VERSION} ${editions.get(catalogue)}`;
}

async function load(database: DataSource, active: ActiveImport | undefined): Promise<Catalogue> {
  const catalogue = new Catalogue();
  if (active) {
    const packed = await readImport(database, active);
    if (!packed) return currentCatalogue(database);
    await mapInTurns(packed.parts, (part) => catalogue.add({ entries: entriesIn(part) }));
    catalogue.add(packed);
  }
  catalogue.add(starterCards());
  editions.set(catalogue, idOf(active));
  return catalogue;
}

/** The imported cards and the starter set. One small query tells whether any process has imported since the last call. */
export async function currentCatalogue(database: DataSource): Promise<Catalogue> {
  const active = await activeImport(database);
  const id = idOf(active);
  const known = latest.get(database);
  if (known?.id === id) return known.catalogue;
  const catalogue = load(database, active);
  latest.set(database, { id, catalogue });
  return catalogue.catch((error: unknown) => {
    latest.delete(database);
    throw error;
  });
}

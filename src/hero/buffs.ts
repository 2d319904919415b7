import type { BuffKind } from "./content.ts";
import { type Hero, NEVER } from "./hero.ts";
import { planArrival, settle } from "./movement.ts";
import { after, type Simulation } from "./simulation.ts";
import { refreshStats } from "./stats.ts";

export function chargesLeft(hero: Hero, kind: BuffKind): number {
  return Math.max(0, kind.charges - hero.spentCharges.filter((type) => type === kind.type).length);
}

export function spendCharge(simulation: Simulation, kind: BuffKind): void {
  const { hero, tuning } = simulation;
  hero.spentCharges.push(kind.type);
  hero.chargesRefillAt = Math.min(hero.chargesRefillAt, after(simulation, tuning.BuffChargeRefillMs));
}

export function refillCharges(hero: Hero): void {
  hero.spentCharges = [];
  hero.chargesRefillAt = NEVER;
}

/** A buff may change the pace, so the walk so far is counted at the old one. */
export function setBuffs(simulation: Simulation, buffs: Hero["buffs"]): void {
  settle(simulation);
  simulation.hero.buffs = buffs;
  refreshStats(simulation);
  if (simulation.hero.arrivesAt !== NEVER) planArrival(simulation);
}

export function nextBuffChangeAt({ buffs, chargesRefillAt }: Hero): number {
  return buffs.reduce((first, buff) => Math.min(first, buff.endsAt), chargesRefillAt);
}

export function updateBuffs(simulation: Simulation): void {
  const { hero } = simulation;
  if (hero.time >= hero.chargesRefillAt) refillCharges(hero);
  setBuffs(
    simulation,
    hero.buffs.filter((buff) => buff.endsAt > hero.time),
  );
}

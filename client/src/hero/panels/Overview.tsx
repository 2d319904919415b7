import type { ReactElement } from "react";
import type { HeroMap } from "../../../../schema/hero-api.ts";
import type { HeroSnapshot } from "../trip.ts";
import { capitalised, debuffColor, doing, figure } from "../words.ts";
import { Icon, Meter } from "./parts.tsx";

export function Vitals({ hero }: { readonly hero: HeroSnapshot }): ReactElement {
  const debuffs = Object.values(hero.debuffs).filter(({ target }) => target === "hero");
  return (
    <section className="hero-card hero-vitals" aria-label="Your hero">
      <div className="hero-level" title="Level">
        <span className="visually-hidden">Level </span>
        {hero.level}
      </div>
      <div className="hero-title">
        <h1>{hero.name}</h1>
        <span className="hero-gold" title="Gold">
          <Icon name="gold" />
          {figure(hero.gold)}
        </span>
      </div>
      <Meter label="HP" value={hero.hp} max={hero.maxHp} color={hero.hp < hero.maxHp * 0.35 ? "#c8433c" : "#35874f"} />
      <Meter label="XP" value={hero.xp} max={hero.xpToNext} color="#7457c4" />
      {debuffs.length > 0 && (
        <div className="hero-debuffs">
          {debuffs.map(({ type }) => (
            <span key={type} className="badge" style={{ color: debuffColor(type) }}>
              {capitalised(type)}
            </span>
          ))}
        </div>
      )}
    </section>
  );
}

/** From 0 at the first town to 1 at the last. */
function shareOfChain(hero: HeroSnapshot, { towns, roads }: HeroMap): number {
  const road = roads.find(({ id }) => id === hero.roadId);
  if (!road) return 0;
  const stop = (townId: number): number => towns.findIndex(({ id }) => id === townId);
  const walked = (hero.waypointIndex + hero.waypointFraction) / (road.waypoints.length - 1);
  return (stop(road.fromTownId) * (1 - walked) + stop(road.toTownId) * walked) / (towns.length - 1);
}

export function Journey({ hero, map }: { readonly hero: HeroSnapshot; readonly map: HeroMap }): ReactElement {
  return (
    <section className="hero-card hero-journey" aria-label="The journey">
      <p>{doing(hero, map)}</p>
      <div className="hero-chain">
        {map.towns.map(({ id, name }) => (
          <i key={id} title={name} className={id === hero.destinationTownId ? "hero-goal" : undefined} />
        ))}
        <b style={{ left: `${100 * shareOfChain(hero, map)}%` }} />
      </div>
      {hero.excursionPhase && (
        <ol className="hero-phases" aria-label="Excursion">
          <li>{hero.excursionKind === "adventure" ? "Adventure" : "Rest"}</li>
          {Object.entries({ out: "Out", wild: "Wilds", return: "Return" }).map(([phase, label]) => (
            <li key={phase} aria-current={phase === hero.excursionPhase ? "step" : undefined}>
              {label}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

import { type ReactElement, useState } from "react";
import type { AdventureLog } from "../../../../schema/hero-api.ts";
import { useResource } from "../../shell/api.ts";
import { command, type HeroSnapshot, useHeroTime } from "../trip.ts";
import { buffEffect, duration, figure } from "../words.ts";
import { Icon, Meter } from "./parts.tsx";
import { Sheet } from "./Sheet.tsx";

interface PanelProps {
  readonly hero: HeroSnapshot;
  readonly isOwner: boolean;
}

function Quests({ hero, isOwner }: PanelProps): ReactElement {
  const quests = Object.values(hero.quests);
  return (
    <>
      {quests.length === 0 && (
        <p className="muted">
          No quests yet. Every town has someone with work to offer: talk to them while your hero is there.
        </p>
      )}
      {quests.map(({ questId, title, description, current, target, xp, gold }) => (
        <article key={questId} className="hero-quest stack">
          <h3>{title}</h3>
          <p className="small">{description}</p>
          <Meter label="Progress" value={current} max={target} color="#3f74b0" />
          <div className="row spread">
            <span className="small hero-gold">
              {figure(xp)} XP and {figure(gold)} gold
            </span>
            {isOwner && (
              <button
                className={current >= target ? "compact primary" : "compact quiet muted"}
                onClick={() => void command(current >= target ? "claim_quest" : "abandon_quest", { questId })}
              >
                {current >= target ? "Claim" : "Abandon"}
              </button>
            )}
          </div>
        </article>
      ))}
    </>
  );
}

function Buffs({ hero }: PanelProps): ReactElement {
  const now = useHeroTime();
  return (
    <>
      {Object.entries(hero.buffs).map(([type, buff]) => (
        <div key={type} className="hero-gear">
          <Icon name={buff.effect} />
          <strong>{buff.name}</strong>
          <span className="small muted">{buffEffect(buff)}</span>
        </div>
      ))}
      <p className="small muted">
        A buff is free while it has charges, and then costs gold. A healer restores the charges
        {hero.chargesRefillAt > 0 && `, or they return in ${duration(hero.chargesRefillAt - now)}`}.
      </p>
    </>
  );
}

const WHEN = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });

function Log(): ReactElement {
  const [cursors, setCursors] = useState<number[]>([]);
  const before = cursors.at(-1);
  const { value, problem } = useResource<AdventureLog>(
    `/api/v1/hero/adventure-log?limit=25${before ? `&before=${before}` : ""}`,
    before ? undefined : 15_000,
  );
  const nextBefore = value?.nextBefore;
  return (
    <>
      {problem && <p className="problem">{problem}</p>}
      <ul className="hero-lines" aria-label="Adventure log">
        {value?.entries.map(({ id, at, kind, message }) => (
          <li key={id} className={`hero-entry hero-entry-${kind}`}>
            <span>{message}</span>
            <time dateTime={at}>{WHEN.format(new Date(at))}</time>
          </li>
        ))}
        {value?.entries.length === 0 && <li className="muted">Towns, levels, finds and falls will be written here.</li>}
      </ul>
      <div className="row spread">
        <button className="compact" disabled={!before} onClick={() => setCursors(cursors.slice(0, -1))}>
          Newer
        </button>
        <button
          className="compact"
          disabled={!nextBefore}
          onClick={() => nextBefore && setCursors([...cursors, nextBefore])}
        >
          Older
        </button>
      </div>
    </>
  );
}

const PANELS = { Hero: Sheet, Quests, Buffs, Log };

export function Sidebar({ hero, isOwner }: PanelProps): ReactElement {
  const [tab, setTab] = useState<keyof typeof PANELS>("Hero");
  const tabs = (Object.keys(PANELS) as (typeof tab)[]).filter((name) => isOwner || name !== "Log");
  const claimable = Object.values(hero.quests).filter(({ current, target }) => current >= target).length;
  const Panel = PANELS[tab];
  return (
    <aside className="hero-sidebar">
      <nav className="tabs" aria-label="Hero panels">
        {tabs.map((name) => (
          <button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
            {name === "Quests" && claimable > 0 && <span className="badge primary">{claimable}</span>}
          </button>
        ))}
      </nav>
      <div key={tab} className="stack hero-panel">
        <Panel hero={hero} isOwner={isOwner} />
      </div>
    </aside>
  );
}

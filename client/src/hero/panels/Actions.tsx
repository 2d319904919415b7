import { type ReactElement, useEffect, useRef } from "react";
import { command, type HeroSnapshot, useHeroTime } from "../trip.ts";
import { buffEffect, countdown, figure } from "../words.ts";
import { Icon } from "./parts.tsx";

/** The potion and the buffs. The keys 1 to 9 press them in order. */
export function Actions({ hero }: { readonly hero: HeroSnapshot }): ReactElement {
  const now = useHeroTime();
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const press = ({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (!/^[1-9]$/.test(key) || repeat || ctrlKey || metaKey || altKey) return;
      if (!(target as Element).closest("input, dialog"))
        bar.current?.querySelectorAll("button")[Number(key) - 1]?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  return (
    <div ref={bar} className="hero-card hero-actions" role="group" aria-label="Actions">
      <button
        className={hero.enemy && hero.hp < hero.maxHp * 0.35 ? "hero-urgent" : undefined}
        title="Heals your hero in a fight"
        disabled={!hero.enemy || hero.potions === 0 || hero.hp === hero.maxHp}
        onClick={() => void command("use_potion", {})}
      >
        <kbd aria-hidden="true">1</kbd>
        <Icon name="potion" />
        <span>Potion</span>
        <small>{hero.potions} left</small>
      </button>
      {Object.entries(hero.buffs).map(([buffType, buff], index) => {
        const isActive = buff.endsAt > 0;
        const price = buff.charges > 0 ? `${buff.charges} free` : `${figure(buff.cost)} g`;
        return (
          <button
            key={buffType}
            className={isActive ? "hero-active" : undefined}
            title={buffEffect(buff)}
            disabled={isActive || hero.state === "dead" || (buff.charges === 0 && hero.gold < buff.cost)}
            onClick={() => void command("activate_buff", { buffType })}
          >
            {isActive && <i style={{ height: `${(100 * (buff.endsAt - now)) / buff.duration}%` }} />}
            {index < 8 && <kbd aria-hidden="true">{index + 2}</kbd>}
            <Icon name={buff.effect} />
            <span>{buff.name}</span>
            <small>{isActive ? countdown(buff.endsAt - now) : price}</small>
          </button>
        );
      })}
    </div>
  );
}

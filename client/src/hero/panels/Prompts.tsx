import { type ReactElement, useState } from "react";
import type { HeroMap } from "../../../../schema/hero-api.ts";
import type { AnswerOf } from "../../../../schema/hero-messages.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { toast } from "../../ui/toasts.tsx";
import { command, type HeroSnapshot, useHeroTime, useTrip } from "../trip.ts";
import { countdown, figure } from "../words.ts";

type Talk = AnswerOf<"npc_interact">;

const ROLES = { quest_giver: "Quests", merchant: "Potions", healer: "Healing" };

function NpcDialog({
  hero,
  talk,
  onClose,
}: {
  readonly hero: HeroSnapshot;
  readonly talk: Talk;
  readonly onClose: () => void;
}): ReactElement {
  const [problem, setProblem] = useState("");
  const send: typeof command = (name, payload) => {
    setProblem("");
    return command(name, payload, setProblem);
  };
  return (
    <Dialog title={talk.npcName} onClose={onClose}>
      <p className="hero-speech">“{talk.dialogue}”</p>
      {talk.quests.map(({ questId, title, description, rewards }) => (
        <div key={questId} className="hero-offer">
          <div>
            <h3>{title}</h3>
            <p className="small">{description}</p>
            <p className="small hero-gold">
              {figure(rewards.xp)} XP and {figure(rewards.gold)} gold
            </p>
          </div>
          <button
            className="primary"
            disabled={questId in hero.quests}
            onClick={() => void send("accept_quest", { questId })}
          >
            {questId in hero.quests ? "Taken" : "Accept"}
          </button>
        </div>
      ))}
      {talk.role === "quest_giver" ? (
        talk.quests.length === 0 && <p className="muted">You have taken every quest here.</p>
      ) : (
        <div className="hero-offer">
          <div>
            <h3>{talk.role === "healer" ? "Full health and buff charges" : "A healing potion"}</h3>
            <p className="small muted">
              You have {talk.role === "healer" ? `${hero.hp} of ${hero.maxHp} HP` : hero.potions}, and{" "}
              {figure(hero.gold)} gold.
            </p>
          </div>
          <button className="primary" onClick={() => void send("npc_buy", { npcId: talk.npcId })}>
            Pay {figure(talk.cost)}
          </button>
        </div>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}

function TownPrompt({
  hero,
  town,
}: {
  readonly hero: HeroSnapshot;
  readonly town: HeroMap["towns"][number];
}): ReactElement {
  const [talk, setTalk] = useState<Talk>();
  return (
    <div className="hero-card hero-prompt">
      <div className="row">
        {town.npcs.map(({ id, name, type }) => (
          <button
            key={id}
            className="hero-npc"
            onClick={() => void command("npc_interact", { npcId: id }).then(setTalk)}
          >
            {name} <small className="hero-gold">{ROLES[type]}</small>
          </button>
        ))}
      </div>
      {talk && <NpcDialog hero={hero} talk={talk} onClose={() => setTalk(undefined)} />}
    </div>
  );
}

async function giveAlms(): Promise<void> {
  const { loot } = (await command("npc_alms_accept", {})) ?? {};
  if (loot)
    toast(
      `You were given ${loot.name}, and ${loot.equipped ? "equipped it" : `sold it for ${figure(loot.soldFor)} gold`}.`,
    );
}

/** Whatever is waiting for the player: a death, the wandering merchant, or a town's people. */
export function Prompts({ hero, map }: { readonly hero: HeroSnapshot; readonly map: HeroMap }): ReactElement | null {
  const { merchant, killedBy } = useTrip();
  const now = useHeroTime();
  const town = map.towns.find(({ id }) => id === hero.currentTownId);
  if (hero.state === "dead") {
    return (
      <div className="hero-card hero-prompt" role="alert">
        <p>
          {hero.name} has fallen{killedBy && ` to ${killedBy}`}, and will rise again in {countdown(hero.reviveAt - now)}
          .
        </p>
        <button className="primary" onClick={() => void command("revive", {})}>
          Revive now
        </button>
      </div>
    );
  }
  if (hero.merchantLeavesAt > 0 && merchant) {
    return (
      <div className="hero-card hero-prompt">
        <p className="hero-speech">“{merchant.dialogue}”</p>
        <div className="row">
          <button className="primary" disabled={hero.gold < merchant.cost} onClick={() => void giveAlms()}>
            Give {figure(merchant.cost)} gold
          </button>
          <button onClick={() => void command("npc_alms_decline", {})}>
            Walk on ({countdown(hero.merchantLeavesAt - now)})
          </button>
        </div>
      </div>
    );
  }
  return town ? <TownPrompt key={town.id} hero={hero} town={town} /> : null;
}

import { type ReactElement, useState } from "react";
import type { ItemView } from "../../../../src/hero/view.ts";
import { api, invitationTo } from "../../shell/api.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, Form } from "../../ui/Form.tsx";
import { toastFailure } from "../../ui/toasts.tsx";
import { allowSpectators, type HeroSnapshot, useTrip } from "../trip.ts";
import { capitalised, figure, rarityColor } from "../words.ts";
import { Figures, Icon } from "./parts.tsx";

function Gear({ item, stat }: { readonly item: ItemView | null; readonly stat: "attack" | "defense" }): ReactElement {
  return (
    <div className="hero-gear" style={{ color: item ? rarityColor(item.rarity) : "var(--muted)" }}>
      <Icon name={stat} />
      <strong>{item?.name ?? (stat === "attack" ? "A wooden sword" : "Travelling clothes")}</strong>
      <span className="small muted">
        {item
          ? `${capitalised(item.rarity)}: +${item.power} ${stat}${item.debuff && `, inflicts ${item.debuff}`}`
          : "Better gear is equipped when found"}
      </span>
    </div>
  );
}

function SettingsDialog({
  name,
  link,
  onClose,
}: {
  readonly name: string;
  readonly link: string;
  readonly onClose: () => void;
}): ReactElement {
  const isOpen = useTrip((trip) => trip.allowSpectators);
  return (
    <Dialog title="Name and spectators" onClose={onClose}>
      <Form submit="Rename" onSubmit={(values) => api("post", "/api/v1/hero/name", values).then(onClose)}>
        <Field label="Hero's name" name="name" defaultValue={name} maxLength={32} required />
      </Form>
      <label className="row">
        <input type="checkbox" checked={isOpen} onChange={(event) => allowSpectators(event.target.checked)} />
        Let others watch
      </label>
      {isOpen && <Field label="Link for spectators" value={link} readOnly onFocus={(event) => event.target.select()} />}
    </Dialog>
  );
}

export function Sheet({ hero, isOwner }: { readonly hero: HeroSnapshot; readonly isOwner: boolean }): ReactElement {
  const { feed, room, spectators } = useTrip();
  const [link, setLink] = useState<string>();
  const { attack, defense, strength, constitution, agility, luck } = hero;
  return (
    <>
      <Gear item={hero.weapon} stat="attack" />
      <Gear item={hero.armor} stat="defense" />
      <Figures
        values={{
          Attack: attack,
          Defense: defense,
          Strength: strength,
          Constitution: constitution,
          Agility: agility,
          Luck: luck,
        }}
      />
      <div className="row spread">
        <span className="small muted">
          {figure(hero.kills)} won, {figure(hero.deaths)} lost{spectators > 0 && `, ${spectators} watching`}
        </span>
        {isOwner && (
          <button
            className="compact"
            onClick={() => void invitationTo(`/hero/watch/${room?.roomId}`).then(setLink, toastFailure)}
          >
            Rename or share
          </button>
        )}
      </div>
      <h2>Just now</h2>
      <ul className="hero-lines" aria-label="Just now">
        {feed.map(({ id, text, color }) => (
          <li key={id} style={{ color }}>
            {text}
          </li>
        ))}
        {feed.length === 0 && (
          <li className="muted">All is quiet. Your hero travels on, even when you close this page.</li>
        )}
      </ul>
      {link && <SettingsDialog name={hero.name} link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}

import { type ReactElement, useEffect, useState } from "react";
import type { CardDetail, Page } from "../../../../schema/cards.ts";
import { api } from "../../shell/api.ts";
import { usePreferences } from "../preferences.ts";

type Version = "art_crop" | "normal";

/** Scryfall's image host has no rate limit, but its lookup by name has. */
const LOOKUP_GAP_MS = 550;
const addresses = new Map<string, Promise<string | undefined>>();
let lastLookup = Promise.resolve();

/** Nothing for a token, a starter card or an entered card, so that Scryfall is asked only about cards that it has. */
async function addressOf(name: string, version: Version): Promise<string | undefined> {
  const [found] = (await api<Page<{ id: string }>>("get", `/api/cards/search?limit=1&q=${encodeURIComponent(name)}`))
    .items;
  const card = found && (await api<CardDetail>("get", `/api/cards/${found.id}`));
  const place = card?.faces.findIndex((face) => face.name === name) ?? -1;
  if (!card || (place < 0 && card.name !== name) || card.printings[0]?.set === "TICKHALL") return undefined;
  const side = place > 0 && /^(transform|modal_dfc)$/.test(card.layout) ? "back" : "front";
  const id = card.printings.findLast(({ scryfallId }) => /^[\da-f-]{36}$/.test(scryfallId ?? ""))?.scryfallId;
  if (id) return `https://cards.scryfall.io/${version}/${side}/${id[0]}/${id[1]}/${id}.jpg`;
  await (lastLookup = lastLookup.then(() => new Promise((resolve) => setTimeout(resolve, LOOKUP_GAP_MS))));
  return `https://api.scryfall.com/cards/named?${new URLSearchParams({ exact: name, format: "image", version, face: side })}`;
}

/** Nothing at all unless the player has turned images on. */
export function ScryfallImage({
  name,
  version,
}: {
  readonly name: string;
  readonly version: Version;
}): ReactElement | null {
  const isWanted = usePreferences(({ images }) => images) && name !== "";
  const [shown, setShown] = useState<{ key: string; address?: string }>();
  const key = `${version} ${name}`;
  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    if (!addresses.has(key))
      addresses.set(
        key,
        addressOf(name, version).catch(() => undefined),
      );
    void addresses.get(key)?.then((address) => isCurrent && setShown({ key, address }));
    return () => void (isCurrent = false);
  }, [isWanted, key, name, version]);
  if (!isWanted || shown?.key !== key || !shown.address) return null;
  return (
    <img
      alt=""
      referrerPolicy="no-referrer"
      src={shown.address}
      onError={() => {
        addresses.set(key, Promise.resolve(undefined));
        setShown(undefined);
      }}
    />
  );
}

import type { Room } from "@colyseus/sdk";
import { useEffect, useState, type MouseEvent, type ReactElement } from "react";
import { useSearchParams } from "wouter";
import { create } from "zustand";
import type { WorldServerMessages } from "../../../schema/world-messages.ts";
import type { WorldState } from "../../../schema/world.ts";
import { useResource } from "../shell/api.ts";
import { LinkNotice, useRoomLink } from "../shell/room-link.tsx";
import { useStage } from "../ui/stage.ts";
import { toastFailure } from "../ui/toasts.tsx";
import { Chat, type ChatLine } from "./Chat.tsx";
import { loadZoneArt, type ZoneArt } from "./drawing/art.ts";
import { BACKGROUND } from "./drawing/scene.ts";
import type { Motion } from "./motion/motion.ts";
import { NetworkPanel } from "./NetworkPanel.tsx";
import { play } from "./play.ts";
import { NO_FAULTS, slowDown } from "./slow-network.ts";
import { Steering } from "./steering.ts";
import { TouchStick } from "./TouchStick.tsx";
import "./world.css";

const CHAT_LINES_KEPT = 100;

const useFaults = create(() => NO_FAULTS);
const useMotion = create<{ motion?: Motion }>(() => ({}));

/** A clicked button would otherwise take the Enter that opens the chat. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** Fetched anew for each room, since a server that restarted may have changed the map. */
function useZoneArt(
  room: Room<unknown, WorldState> | undefined,
): { room: Room<unknown, WorldState>; art: ZoneArt } | undefined {
  const [loaded, setLoaded] = useState<{ room: Room<unknown, WorldState>; art: ZoneArt }>();
  useEffect(() => {
    let isWanted = true;
    if (room) loadZoneArt(room.state.map).then((art) => isWanted && setLoaded({ room, art }), toastFailure);
    return () => void (isWanted = false);
  }, [room]);
  return loaded;
}

export default function WorldScreen(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const spectator = search.has("watch");
  const goTo = (map: string, watch: boolean): void =>
    setSearch({ map, ...(watch && { watch: "1" }) }, { replace: true });

  const [lines, setLines] = useState<ChatLine[]>([]);
  const options = { map: search.get("map") ?? undefined, spectator };
  const link = useRoomLink<WorldState>({ method: "joinOrCreate", room: "world", options }, (room) => {
    slowDown(room, useFaults.getState);
    room.onMessage("exit", ({ map }: WorldServerMessages["exit"]) => goTo(map, false));
    room.onMessage("chat", (line: WorldServerMessages["chat"]) =>
      setLines((before) => [...before.slice(1 - CHAT_LINES_KEPT), { ...line, id: (before.at(-1)?.id ?? 0) + 1 }]),
    );
  });
  const { room } = link;
  const zones = useResource<{ maps: string[] }>("/api/maps").value?.maps ?? [];

  const { host, stage } = useStage(BACKGROUND);
  const loaded = useZoneArt(room);
  const [steering] = useState(() => new Steering());
  useEffect(() => {
    if (!stage || !loaded) return;
    const playing = new AbortController();
    useMotion.setState({ motion: play(stage, loaded.room, loaded.art, steering, playing.signal) });
    return () => playing.abort();
  }, [stage, loaded, steering]);

  const [showsNetwork, setShowsNetwork] = useState(false);
  useEffect(() => {
    const toggle = (event: KeyboardEvent): void => {
      if (event.key !== "F3") return;
      event.preventDefault();
      setShowsNetwork((shown) => !shown);
    };
    addEventListener("keydown", toggle);
    return () => removeEventListener("keydown", toggle);
  }, []);
  const faults = useFaults();
  const { motion } = useMotion();

  return (
    <div className="world" ref={host}>
      {room && (
        <>
          <div className="world-bar row">
            <select
              aria-label="Zone"
              value={room.state.map}
              onChange={({ target }) => {
                goTo(target.value, spectator);
                target.blur();
              }}
            >
              {zones.map((name) => (
                <option key={name} value={name}>
                  {name.replace(/\.\w+$/, "")}
                </option>
              ))}
            </select>
            <button className="compact" onMouseDown={keepFocus} onClick={() => goTo(room.state.map, !spectator)}>
              {spectator ? "Join in" : "Watch"}
            </button>
            <button
              className="compact"
              onMouseDown={keepFocus}
              aria-pressed={showsNetwork}
              onClick={() => setShowsNetwork(!showsNetwork)}
            >
              Network
            </button>
          </div>
          <p className="world-keys world-card small">
            <kbd>WASD</kbd> or arrows to {spectator ? "look around" : "walk"}
            {!spectator && (
              <>
                {" · "}
                <kbd>Enter</kbd> to chat
              </>
            )}
            {" · "}
            <kbd>F3</kbd> network
          </p>
          <Chat lines={lines} say={spectator ? undefined : (text) => room.request("chat", { text })} />
          <TouchStick steering={steering} />
        </>
      )}
      {showsNetwork && <NetworkPanel motion={motion} faults={faults} onFaults={useFaults.setState} />}
      <LinkNotice link={link} />
    </div>
  );
}

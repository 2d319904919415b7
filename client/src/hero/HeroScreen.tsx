import "./hero.css";
import "./panels/panels.css";
import { type ReactElement, useEffect } from "react";
import { useRoute } from "wouter";
import type { HeroMap } from "../../../schema/hero-api.ts";
import type { ExcursionState } from "../../../schema/hero.ts";
import { useResource } from "../shell/api.ts";
import { LinkNotice, useRoomLink } from "../shell/room-link.tsx";
import { useStage } from "../ui/stage.ts";
import { Actions } from "./panels/Actions.tsx";
import { AwayDialog } from "./panels/AwayDialog.tsx";
import { Journey, Vitals } from "./panels/Overview.tsx";
import { Prompts } from "./panels/Prompts.tsx";
import { Sidebar } from "./panels/Sidebar.tsx";
import { Scene } from "./scene/scene.ts";
import { follow, forgetTrip, useTrip } from "./trip.ts";

function Trip({ watchedRoomId }: { readonly watchedRoomId: string | undefined }): ReactElement {
  const isOwner = watchedRoomId === undefined;
  const link = useRoomLink<ExcursionState>(
    isOwner
      ? { method: "joinOrCreate", room: "excursion" }
      : { method: "joinById", room: watchedRoomId, options: { spectator: true } },
    follow,
  );
  const hero = useTrip((trip) => trip.hero);
  // Asked for once the server answers, so that a failed first try does not leave the screen empty.
  const { value: map, problem } = useResource<HeroMap>(link.room && "/api/v1/map");
  const { host, stage } = useStage("#14121c");

  useEffect(() => forgetTrip, []);
  useEffect(() => {
    if (!stage || !map) return;
    const scene = new Scene(stage, map);
    return () => scene.destroy();
  }, [stage, map]);

  return (
    <div className="hero-screen">
      <div ref={host} className="hero-stage">
        {problem && <p className="centered problem">{problem}</p>}
        {hero && map && (
          <div className="hero-overlay">
            <div className="hero-top">
              <Vitals hero={hero} />
              <Journey hero={hero} map={map} />
            </div>
            <div className="hero-bottom">
              {isOwner && <Prompts hero={hero} map={map} />}
              {isOwner ? <Actions hero={hero} /> : <p className="hero-card">You are watching {hero.name}.</p>}
            </div>
          </div>
        )}
      </div>
      {hero && <Sidebar hero={hero} isOwner={isOwner} />}
      {hero && <AwayDialog name={hero.name} />}
      <LinkNotice link={link} />
    </div>
  );
}

export default function HeroScreen(): ReactElement {
  const [, watched] = useRoute("/watch/:roomId");
  return <Trip key={watched?.roomId} watchedRoomId={watched?.roomId} />;
}

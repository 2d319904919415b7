import "../table/table.css";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import type { ReplayFrame, ReplaySummary, ReplayVerdict } from "../../../../schema/mtg-replays.ts";
import { api, useResource } from "../../shell/api.ts";
import { toast, toastFailure } from "../../ui/toasts.tsx";
import { Board } from "../board/Board.tsx";
import { Log } from "../board/Log.tsx";
import { KeyButton, useKey } from "../controls.tsx";
import { download } from "../download.ts";
import { Icon } from "../Icon.tsx";
import { useSettled } from "../settled.ts";
import { verdictOf } from "../table/Notices.tsx";

const PAGE_FRAMES = 40;
const LOG_FRAMES = 60;
const FRAME_MS = 700;
/** A frame that adds nothing to the log shows only a step going by. */
const QUIET_FRAME_MS = 90;

/** The frames fetched so far. Those around `position` are fetched as it settles, and the rest only if wanted. */
function useFrames(path: string, position: number, total: number): ReadonlyMap<number, ReplayFrame> {
  const [frames, setFrames] = useState(new Map<number, ReplayFrame>());
  const asked = useRef(new Set<number>());
  const page = useSettled(Math.floor(position / PAGE_FRAMES), 60);
  useEffect(() => {
    for (const from of [page, page + 1, page - 1].map((near) => near * PAGE_FRAMES)) {
      if (from < 0 || from >= total || asked.current.has(from)) continue;
      asked.current.add(from);
      api<ReplayFrame[]>("get", `${path}/frames?from=${from}&limit=${PAGE_FRAMES}`).then(
        (fetched) =>
          setFrames((known) => new Map([...known, ...fetched.map((frame) => [frame.index, frame] as const)])),
        (error: unknown) => {
          asked.current.delete(from);
          toastFailure(error);
        },
      );
    }
  }, [path, page, total]);
  return frames;
}

function Viewer({ path, replay }: { readonly path: string; readonly replay: ReplaySummary }): ReactElement {
  const last = replay.frames - 1;
  const [position, setPosition] = useState(0);
  const [playing, setPlaying] = useState(false);
  const frames = useFrames(path, position, replay.frames);
  const isLoaded = frames.has(position);
  const frame = frames.get(position) ?? frames.get(Math.max(...[...frames.keys()].filter((index) => index < position)));
  const isQuiet = (index: number): boolean => frames.get(index)?.log.every(({ text }) => !text) ?? false;
  const delayMs = isQuiet(position) ? QUIET_FRAME_MS : FRAME_MS;
  const isPlaying = playing && position < last;

  function step(by: number): void {
    let next = position + by;
    while (next > 0 && next < last && isQuiet(next)) next += by;
    setPlaying(false);
    setPosition(Math.max(0, Math.min(last, next)));
  }

  useKey("ArrowLeft", () => step(-1));
  useKey("ArrowRight", () => step(1));
  useEffect(() => {
    const timer = isPlaying && isLoaded ? setTimeout(() => setPosition(position + 1), delayMs) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, isLoaded, position, delayMs]);

  if (!frame) return <p className="centered muted">Loading…</p>;
  const recent = Array.from({ length: LOG_FRAMES }, (_, back) => frames.get(frame.index - back) ?? [])
    .flat()
    .reverse();
  const entries = recent.flatMap(({ index, log }) => log.map((entry, line) => ({ ...entry, key: `${index}.${line}` })));
  const verify = (): Promise<void> =>
    api<ReplayVerdict>("post", `${path}/verify`).then(({ verified, moves, problem }) =>
      toast(
        verified ? `Verified: rerunning all ${moves} moves gives this very game.` : `Not verified. ${problem}`,
        !verified,
      ),
    );
  return (
    <Board
      board={frame.board}
      seat={replay.seat}
      log={<Log entries={entries.filter(({ text }) => text)} />}
      tools={
        <>
          <p>
            <Link href="/replays">Replays</Link>
          </p>
          <button className="compact" onClick={() => verify().catch(toastFailure)}>
            Verify
          </button>
          <button
            className="compact"
            onClick={() => download(`${path}/download`, `replay-${replay.id}.json`).catch(toastFailure)}
          >
            Download
          </button>
        </>
      }
      prompt={
        <>
          <div className="row spread">
            <b>
              {frame.board.outcome
                ? verdictOf(frame.board, replay.seat)
                : `Turn ${frame.board.turn} of ${replay.turns}`}
            </b>
            <span className="small muted">
              {position + 1} / {replay.frames}
            </span>
          </div>
          <input
            type="range"
            aria-label="Position"
            min={0}
            max={last}
            value={position}
            onChange={({ target }) => setPosition(target.valueAsNumber)}
          />
          <div className="mtg-buttons mtg-transport">
            <button aria-label="Step back" disabled={position === 0} onClick={() => step(-1)}>
              <Icon name="previous" />
            </button>
            <KeyButton
              shortcut=" "
              className="primary"
              onClick={() => {
                if (position === last) setPosition(0);
                setPlaying(!isPlaying);
              }}
            >
              <Icon name={isPlaying ? "pause" : "play"} /> {isPlaying ? "Pause" : "Play"}
            </KeyButton>
            <button aria-label="Step forward" disabled={position === last} onClick={() => step(1)}>
              <Icon name="next" />
            </button>
          </div>
        </>
      }
    />
  );
}

export function ReplayViewer({ id }: { readonly id: string }): ReactElement {
  const path = `/api/replays/${encodeURIComponent(id)}`;
  const { value: replay, problem } = useResource<ReplaySummary>(path);
  return replay ? <Viewer path={path} replay={replay} /> : <p className="centered muted">{problem ?? "Loading…"}</p>;
}

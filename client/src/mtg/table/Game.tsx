import { type ReactElement, useEffect, useState } from "react";
import type { ObjectView, TableView } from "../../../../src/mtg/engine/index.ts";
import { isDue } from "../../../../src/mtg/table/preferences.ts";
import { Board } from "../board/Board.tsx";
import { faceOf, nameOfEntity, objectsOf } from "../board/entities.ts";
import { Symbols } from "../cards/Symbols.tsx";
import { Icon } from "../Icon.tsx";
import { Chat } from "./Chat.tsx";
import { act, interactionFor, optionsOn, toggleOption, useDrafting } from "./drafting.ts";
import { manualCardsOn, ManualDialog } from "./ManualDialog.tsx";
import { Notices, Result, SeatDetails, verdictOf } from "./Notices.tsx";
import { showsInTray, Tray } from "./Options.tsx";
import { Prompt } from "./Prompt.tsx";
import { RecentSpells } from "./RecentSpells.tsx";
import { send, type Table } from "./store.ts";
import { stopControlsOf, TableMenu } from "./TableMenu.tsx";

function Waiting({ table, board }: { readonly table: Table; readonly board: TableView }): ReactElement {
  const who = board.waitingOn === undefined ? "the table" : nameOfEntity(board, board.waitingOn);
  const isOnAutopilot = table.seats.some(({ seat, bot }) => seat === table.seat && bot);
  return (
    <>
      <p className="muted">
        {table.seat === undefined && "You are watching. "}
        {table.status === "paused"
          ? "The game is paused."
          : isOnAutopilot
            ? "The bot is playing for you."
            : `Waiting for ${who}…`}
      </p>
      <div className="mtg-buttons">
        {table.preferences?.passUntil && (
          <button onClick={() => send("cmd_forget", { what: "pass_until" })}>Stop skipping</button>
        )}
        {isOnAutopilot && <button onClick={() => send("cmd_autopilot", { on: false })}>Play myself</button>}
      </div>
    </>
  );
}

/** Tells a player in another tab that the table waits for them. */
function useTitle(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const { title } = document;
    document.title = `Your move · ${title}`;
    return () => void (document.title = title);
  }, [isWanted]);
}

/** A game in progress or just ended, for a player or a spectator. */
export function Game({ table, board }: { readonly table: Table; readonly board: TableView }): ReactElement {
  const { seat, preferences, settings } = table;
  const decision = table.status === "playing" ? table.decision : undefined;
  const drafting = useDrafting(decision);
  const [showsMenu, setShowsMenu] = useState(false);
  const [manualId, setManualId] = useState<number>();
  const manualCards = seat === undefined || board.outcome ? [] : manualCardsOn(board);
  const manualSource = manualCards.find(({ id }) => id === manualId);

  useTitle(Boolean(decision ?? table.proposal?.waitingOn.some((voter) => voter === seat)));
  // Ids only grow, so this is the card that has just resolved, if any has.
  const newestId = Math.max(...objectsOf(board).keys());
  const justPlayed = manualCards.find(
    ({ id, controller }) => id === newestId && controller === seat && objectsOf(board).get(id)?.zone !== "hand",
  );
  const dueReminders = preferences?.reminders.filter((due) => isDue(due, board.step, board.activePlayer === seat));
  const nudges = manualCards.flatMap((card) => {
    const { name } = faceOf(card);
    if (dueReminders?.some(({ object }) => object === card.id)) return { id: card.id, label: `Reminder: ${name}` };
    return card === justPlayed ? { id: card.id, label: `Play the rest of ${name} by hand` } : [];
  });

  function actionsFor(object: ObjectView, close: () => void): ReactElement {
    const action = (key: string | number, className: string, label: string, run: () => void): ReactElement => (
      <button
        key={key}
        className={`mtg-option ${className}`}
        onClick={() => {
          close();
          run();
        }}
      >
        <Symbols text={label} />
      </button>
    );
    const plays =
      decision?.kind === "priority"
        ? [...decision.actions.entries()].filter(([, play]) => play.object === object.id)
        : [];
    return (
      <div className="mtg-options">
        {drafting &&
          plays.map(([index, { label, kind }]) =>
            action(index, kind === "mana" ? "" : "primary", label, () => act(drafting, index)),
          )}
        {drafting &&
          decision?.kind === "choose" &&
          optionsOn(decision, object.id).map(([index, { label }]) =>
            action(index, "primary", label, () => toggleOption(decision, drafting, [index])),
          )}
        {seat !== undefined &&
          object.kind === "ability" &&
          action("yield", "", "Always let this ability resolve", () => send("cmd_yield", { objectId: object.id }))}
        {manualCards.includes(object) &&
          action("manual", "", `Play ${faceOf(object).name} by hand…`, () => setManualId(object.id))}
      </div>
    );
  }

  return (
    <>
      <Board
        board={board}
        seat={seat}
        interaction={interactionFor(decision, drafting, board)}
        stops={preferences && stopControlsOf(preferences)}
        seatDetails={(number) =>
          table.seats.map((taken) => taken.seat === number && <SeatDetails key={number} table={table} seat={taken} />)
        }
        actionsFor={actionsFor}
        notices={<Notices table={table} />}
        log={<Chat />}
        tools={
          <>
            <p className="muted">
              {table.spectatorCount > 0
                ? `${table.spectatorCount} watching${settings.spectatorsSeeHands ? ", hands shown" : ""}`
                : settings.name}
            </p>
            {manualCards.length > 0 && (
              <button
                className="compact mtg-manual"
                onClick={() => setManualId(Math.max(...manualCards.map(({ id }) => id)))}
              >
                <Icon name="manual" /> By hand
              </button>
            )}
            {table.canTakeBack && !table.proposal && (
              <button className="compact" onClick={() => send("cmd_take_back", {})}>
                Undo
              </button>
            )}
            <button className="compact" onClick={() => setShowsMenu(true)}>
              Options
            </button>
          </>
        }
        prompt={
          board.outcome ? (
            <Result table={table} board={board} />
          ) : decision && drafting ? (
            <>
              {decision.kind === "priority" &&
                nudges.map(({ id, label }) => (
                  <button key={id} className="mtg-option mtg-manual" onClick={() => setManualId(id)}>
                    <Icon name="manual" /> {label}
                  </button>
                ))}
              <Prompt {...{ decision, drafting, board }} />
            </>
          ) : (
            <Waiting table={table} board={board} />
          )
        }
        overlay={
          <>
            {decision?.kind === "choose" && drafting && showsInTray(decision, board) && (
              <Tray key={decision.id} {...{ decision, drafting, board }} />
            )}
            <RecentSpells board={board} seat={seat} />
            {board.outcome && (
              <p className="mtg-verdict-banner" aria-hidden>
                {verdictOf(board, seat)}
              </p>
            )}
          </>
        }
      />
      {showsMenu && <TableMenu table={table} onClose={() => setShowsMenu(false)} />}
      {manualSource && seat !== undefined && (
        <ManualDialog
          {...{ board, seat }}
          source={manualSource}
          reminders={preferences?.reminders ?? []}
          onSource={setManualId}
          onClose={() => setManualId(undefined)}
        />
      )}
    </>
  );
}

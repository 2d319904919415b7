import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import type { MtgCommand, MtgCommandName } from "../../../../schema/mtg-messages.ts";
import type { PreferencesView } from "../../../../src/mtg/table/public.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, Form } from "../../ui/Form.tsx";
import { STEP_NAMES, STEPS_WITH_STOPS, type StopControls, TURN_NAMES } from "../board/PhaseBar.tsx";
import { Toggle } from "../controls.tsx";
import { usePreferences } from "../preferences.ts";
import { capitalized, counted } from "../words.ts";
import { Invitation } from "./Invitation.tsx";
import { request, send, type Table } from "./store.ts";

export function stopControlsOf({ stops }: PreferencesView): StopControls {
  return {
    stops,
    toggle(turns, step) {
      const toggled = stops[turns].includes(step)
        ? stops[turns].filter((other) => other !== step)
        : [...stops[turns], step];
      send("cmd_preferences", { stops: { own: [...stops.own], others: [...stops.others], [turns]: toggled } });
    },
  };
}

export function ImagesToggle(): ReactElement {
  const images = usePreferences((preferences) => preferences.images);
  return (
    <Toggle
      label="Show card art, fetched from Scryfall"
      checked={images}
      onChange={(on) => usePreferences.setState({ images: on })}
    />
  );
}

function Passing({ preferences }: { readonly preferences: PreferencesView }): ReactElement {
  const payByHand = usePreferences((local) => local.payByHand);
  const { stops, toggle } = stopControlsOf(preferences);
  const remembered = preferences.yields.length + preferences.remembered.length;
  return (
    <>
      <Toggle
        label="Pass when I have nothing to play (opponents can tell)"
        checked={preferences.passWithoutPlays}
        onChange={(passWithoutPlays) => send("cmd_preferences", { passWithoutPlays })}
      />
      <Toggle
        label="Full control: never pass for me"
        checked={preferences.fullControl}
        onChange={(fullControl) => send("cmd_preferences", { fullControl })}
      />
      <Toggle
        label="Choose which lands pay"
        checked={payByHand}
        onChange={(on) => usePreferences.setState({ payByHand: on })}
      />
      <Toggle
        label="Accept others' manual commands, unless they touch my hidden cards"
        checked={preferences.autoAccept}
        onChange={(autoAccept) => send("cmd_preferences", { autoAccept })}
      />
      {remembered > 0 && (
        <button onClick={() => send("cmd_forget", { what: "all" })}>
          Forget {counted(remembered, "remembered answer")}
        </button>
      )}
      <details>
        <summary>Stops</summary>
        <div className="mtg-fields">
          {(["own", "others"] as const).map((turns) => (
            <fieldset key={turns}>
              <legend>{capitalized(TURN_NAMES[turns])}</legend>
              {STEPS_WITH_STOPS.map((step) => (
                <Toggle
                  key={step}
                  label={STEP_NAMES[step][1]}
                  checked={stops[turns].includes(step)}
                  onChange={() => toggle(turns, step)}
                />
              ))}
            </fieldset>
          ))}
        </div>
      </details>
    </>
  );
}

function Proposals({ table, onClose }: { readonly table: Table; readonly onClose: () => void }): ReactElement {
  const [conceding, setConceding] = useState(false);
  const { decision } = table;
  const isOnAutopilot = table.seats.some(({ seat, bot }) => seat === table.seat && bot);
  const command = <Name extends MtgCommandName>(
    label: string,
    name: Name,
    payload: MtgCommand<Name>,
    className?: string,
  ): ReactElement => (
    <button
      className={className}
      onClick={() => {
        send(name, payload);
        onClose();
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      {decision?.kind === "priority" && (
        <details>
          <summary>Repeat a combo</summary>
          <Form
            submit="Propose it"
            onSubmit={({ times, actions }) =>
              request("cmd_repeat", { decisionId: decision.id, times: Number(times), actions: Number(actions) }).then(
                onClose,
              )
            }
          >
            <div className="mtg-fields">
              <Field label="My last … plays" name="actions" type="number" min={1} max={20} defaultValue={1} required />
              <Field label="This many times" name="times" type="number" min={1} max={1000} defaultValue={10} required />
            </div>
          </Form>
        </details>
      )}
      <div className="row">
        {table.status === "playing" && command("Pause", "cmd_pause", {})}
        {command("Adjourn for a week", "cmd_adjourn", {})}
        {command(isOnAutopilot ? "Play myself" : "Let the bot play for me", "cmd_autopilot", { on: !isOnAutopilot })}
        {!conceding && (
          <button className="danger" onClick={() => setConceding(true)}>
            Concede…
          </button>
        )}
        {conceding && command("Yes, concede the game", "cmd_concede", {}, "danger")}
        {conceding &&
          table.settings.bestOf > 1 &&
          command("Concede the match", "cmd_concede", { match: true }, "danger")}
      </div>
    </>
  );
}

export function TableMenu({ table, onClose }: { readonly table: Table; readonly onClose: () => void }): ReactElement {
  const isPlaying = table.seat !== undefined && (table.status === "playing" || table.status === "paused");
  return (
    <Dialog title="Options" onClose={onClose}>
      <ImagesToggle />
      {table.preferences && <Passing preferences={table.preferences} />}
      {isPlaying && <Proposals table={table} onClose={onClose} />}
      {table.settings.spectators && <Invitation label="Link for spectators" path={`/magic/watch/${table.id}`} />}
      <p className="small muted">
        N goes to the next glowing card, and Enter picks it. Right-click or hold a card to see it and all that it can
        do.
      </p>
      <Link className="button" href="/">
        {isPlaying ? "To the lobby (your seat is kept)" : "To the lobby"}
      </Link>
    </Dialog>
  );
}

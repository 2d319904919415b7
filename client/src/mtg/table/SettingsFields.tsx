import type { ReactElement } from "react";
import type { MtgJoinOptions } from "../../../../schema/mtg-messages.ts";
import { Select, Toggle } from "../controls.tsx";
import { counted, FORMAT_OPTIONS } from "../words.ts";

type Chosen = Omit<MtgJoinOptions, "name" | "password" | "bestOf"> & { readonly bestOf?: number };

const SEAT_OPTIONS = [2, 3, 4, 5, 6, 7, 8].map((seats) => [seats, `${seats} players`] as const);

const FLAGS = {
  listed: "Listed in the lobby",
  spectators: "Spectators may watch",
  spectatorsSeeHands: "Spectators see every hand",
  openReplays: "Replays show every hand",
  waiveLegality: "Any deck of 20 cards is legal",
  refuseManual: "Only cards that the server wholly enforces",
} as const;

function durations(...minutes: number[]): (readonly [number, string])[] {
  return minutes.map((length) => [length * 60, length === 0 ? "None" : counted(length, "minute")]);
}

/** Without `onChange` it only shows the settings. */
export function SettingsFields({
  settings,
  onChange,
}: {
  readonly settings: Chosen;
  readonly onChange?: (changes: MtgJoinOptions) => void;
}): ReactElement {
  const bound = <Key extends keyof Chosen>(
    key: Key,
  ): { value: Chosen[Key]; disabled: boolean; onChange(value: Chosen[Key]): void } => ({
    value: settings[key],
    disabled: !onChange,
    onChange: (value) => onChange?.({ [key]: value }),
  });
  return (
    <div className="mtg-fields">
      <Select label="Format" options={FORMAT_OPTIONS} {...bound("format")} />
      <Select label="Seats" options={SEAT_OPTIONS} {...bound("seats")} />
      <Select
        label="Match"
        options={[
          [1, "One game"],
          [3, "Best of three"],
        ]}
        {...bound("bestOf")}
      />
      <Select label="Each player's clock" options={durations(0, 10, 25, 60)} {...bound("clockSeconds")} />
      <Select label="Limit for one decision" options={durations(0, 1, 2, 5)} {...bound("decisionSeconds")} />
      <Select label="Wait for an absent player" options={durations(1, 5, 15, 60)} {...bound("absenceSeconds")} />
      {(Object.keys(FLAGS) as (keyof typeof FLAGS)[]).map((key) => (
        <Toggle
          key={key}
          label={FLAGS[key]}
          checked={settings[key]}
          disabled={!onChange}
          onChange={(on) => onChange?.({ [key]: on })}
        />
      ))}
    </div>
  );
}

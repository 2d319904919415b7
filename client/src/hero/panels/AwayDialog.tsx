import type { ReactElement } from "react";
import { Dialog } from "../../ui/Dialog.tsx";
import { useTrip } from "../trip.ts";
import { duration, figure } from "../words.ts";
import { Figures } from "./parts.tsx";

export function AwayDialog({ name }: { readonly name: string }): ReactElement | null {
  const away = useTrip((trip) => trip.away);
  if (!away) return null;
  const close = (): void => useTrip.setState({ away: undefined });
  return (
    <Dialog title="While you were away" onClose={close}>
      <p>
        {name} travelled on for {duration(away.awayMs)}
        {away.level > away.previousLevel && (
          <>
            , and rose from level {away.previousLevel} to{" "}
            <strong className="hero-gold">level {figure(away.level)}</strong>
          </>
        )}
        .
      </p>
      <Figures
        values={{
          Victories: away.kills,
          Elites: away.eliteKills,
          Deaths: away.deaths,
          XP: away.xpGained,
          Gold: away.goldGained,
          Items: away.itemsFound,
          Potions: away.potionsFound,
          Towns: away.townVisits,
          Excursions: away.excursions,
        }}
      />
      <button className="primary" onClick={close}>
        Carry on
      </button>
    </Dialog>
  );
}

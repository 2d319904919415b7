import "./cards.css";
import { type CSSProperties, memo, type ReactElement } from "react";
import { manaSymbolsOf, typeLineOf } from "../../../../src/mtg/cards/type-line.ts";
import { Icon } from "../Icon.tsx";
import { capitalized } from "../words.ts";
import { Art } from "./Art.tsx";
import { type Face, nameOf, tintOf } from "./face.ts";
import { ScryfallImage } from "./ScryfallImage.tsx";
import { Symbols } from "./Symbols.tsx";

/** A font size, as a share of the card's width. */
function atMost(largest: number, fitting: number): CSSProperties {
  return { fontSize: `${Math.min(largest, fitting).toFixed(1)}cqw` };
}

/** A whole card, drawn from its text at the width of its parent. */
export const CardFront = memo(function CardFront({ face }: { readonly face: Face }): ReactElement {
  const lines = face.text.split(/\n| (?=•)/).filter(Boolean);
  const typeLine = typeLineOf(face);
  const hasStats = face.power !== undefined && /Creature|Vehicle|Spacecraft/.test(typeLine);
  const corner = hasStats ? `${face.power}/${face.toughness}` : (face.loyalty ?? face.defense);
  const textLength = lines.reduce((sum, line) => sum + line.length + 18, 0);
  const nameWidth = 84 - 8.2 * manaSymbolsOf(face.manaCost).length;
  return (
    <span className={`mtg-card mtg-tint-${tintOf(face)}`}>
      <span className={textLength > 220 ? "mtg-card-frame wordy" : "mtg-card-frame"}>
        <span className="mtg-card-title">
          <b style={atMost(7.6, Math.max(4, (2.5 * nameWidth) / face.name.length))}>{nameOf(face)}</b>
          <span>
            <Symbols text={face.manaCost ?? ""} />
          </span>
        </span>
        <Art face={face} />
        <span className="mtg-card-type" style={atMost(5.6, 145 / typeLine.length)}>
          {typeLine}
        </span>
        <span className="mtg-card-text" style={atMost(7.2, (textLength > 220 ? 92 : 82) / Math.sqrt(textLength))}>
          {lines.map((line, index) => {
            const isManual = face.manual?.some((unread) => line.includes(unread) || unread.includes(line));
            return (
              <span key={index} className={isManual ? "manual" : undefined}>
                {isManual && <Icon name="manual" />}
                <Symbols text={capitalized(line)} />
              </span>
            );
          })}
        </span>
        {corner !== undefined && <b className="mtg-corner">{corner}</b>}
      </span>
    </span>
  );
});

/** Every side of a card, large. Its real image, where there is one, is also what credits the artist. */
export function CardSides({ face }: { readonly face: Face }): ReactElement {
  return (
    <div className="mtg-sides">
      <CardFront face={face} />
      {face.otherFace && <CardFront face={face.otherFace} />}
      <ScryfallImage name={face.name} version="normal" />
    </div>
  );
}

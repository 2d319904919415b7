import "./cards.css";
import { memo, type ReactElement } from "react";
import { typeLineOf } from "../../../../src/mtg/cards/type-line.ts";
import { Icon } from "../Icon.tsx";
import { classes } from "../words.ts";
import { Art } from "./Art.tsx";
import { type Face, nameOf, tintOf } from "./face.ts";
import { Symbols } from "./Symbols.tsx";

/** The size of the rules text, as a share of the card's width, at which it fills its box without spilling. */
function textSize(lines: readonly string[]): string {
  const length = lines.reduce((sum, line) => sum + line.length + 18, 0);
  return `${Math.min(7.2, 88 / Math.sqrt(length)).toFixed(1)}cqw`;
}

/** A whole card, drawn from its text at the width of its parent. */
export const CardFront = memo(function CardFront({ face }: { readonly face: Face }): ReactElement {
  const lines = face.text.split("\n").filter(Boolean);
  const corner = face.power === undefined ? (face.loyalty ?? face.defense) : `${face.power}/${face.toughness}`;
  return (
    <span className={`mtg-card mtg-tint-${tintOf(face)}`}>
      <span className="mtg-card-frame">
        <span className={classes("mtg-card-title", face.name.length > 17 && "long")}>
          <b>{nameOf(face)}</b>
          <span>
            <Symbols text={face.manaCost ?? ""} />
          </span>
        </span>
        <Art face={face} />
        <span className="mtg-card-type">{typeLineOf(face)}</span>
        <span className="mtg-card-text" style={{ fontSize: textSize(lines) }}>
          {lines.map((line, index) => {
            const isManual = face.manual?.some((unread) => line.includes(unread) || unread.includes(line));
            return (
              <span key={index} className={isManual ? "manual" : undefined}>
                {isManual && <Icon name="manual" />}
                <Symbols text={line} />
              </span>
            );
          })}
        </span>
        {corner !== undefined && <b className="mtg-corner">{corner}</b>}
      </span>
    </span>
  );
});

/** Every side of a card, large. */
export function CardSides({ face }: { readonly face: Face }): ReactElement {
  return (
    <div className="mtg-sides">
      <CardFront face={face} />
      {face.otherFace && <CardFront face={face.otherFace} />}
    </div>
  );
}

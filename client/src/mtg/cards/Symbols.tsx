import type { ReactElement } from "react";
import { Icon, isIcon } from "../Icon.tsx";

function ManaSymbol({ symbol }: { readonly symbol: string }): ReactElement {
  const colors = symbol.split("/").filter((part) => /^[WUBRG]$/.test(part));
  const [first = "C", second = first] = colors;
  const background = `linear-gradient(135deg, var(--mana-${first}) 50%, var(--mana-${second}) 50%)`;
  const written = symbol.endsWith("/P") ? "φ" : symbol.replace(/\/?[WUBRG]\b/g, "");
  return (
    <span className="mtg-symbol" role="img" aria-label={`{${symbol}}`} style={{ background }}>
      {isIcon(symbol) ? <Icon name={symbol} /> : <span>{written}</span>}
    </span>
  );
}

/** Text with symbols such as {2}, {W} and {T} drawn. */
export function Symbols({ text }: { readonly text: string }): ReactElement {
  const parts = text.split(/\{([A-Z\d/]{1,5})\}/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <ManaSymbol key={index} symbol={part} /> : part))}</>;
}

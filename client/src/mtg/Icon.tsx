import type { ReactElement } from "react";

/** Filled shapes on a 24 by 24 grid. */
const SHAPES = {
  W: "M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M12 1l2 5h-4zM12 23l-2-5h4zM1 12l5-2v4zM23 12l-5 2v-4zM4 4l5 2.3L6.3 9zM20 20l-5-2.3l2.7-2.7zM20 4l-2.3 5L15 6.3zM4 20l2.3-5L9 17.7z",
  U: "M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13",
  B: "M15 2a10 10 0 1 0 7 14A9 9 0 0 1 15 2",
  R: "M13 1c1 5 7 8 7 14a8 7.5 0 0 1-16 0c0-3 2-5 3-7c1 2 1 3 3 4c1-4 0-7 3-11",
  G: "M12 1l6 8h-3l6 9h-7v5h-4v-5H3l6-9H6z",
  C: "M12 2l8 10l-8 10l-8-10zM12 7l-4 5l4 5l4-5z",
  T: "M3 15C3 7 9 3 16 6l2-3l4 11l-11-1l2.5-3C10 9 7 11 7 15l1 4H4z",
  life: "M12 21C4 15 2 12 2 8a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2c0 4-2 7-10 13",
  library: "M8 2h12v16H8zM4 6h2v14h10v2H4z",
  hand: "M2 7l7-2l1 3v10l-4 2zM11.5 3H21v15h-9.5z",
  graveyard: "M6 9a6 6 0 0 1 12 0v10h3v3H3v-3h3zM11 7v2H9v2h2v5h2v-5h2V9h-2V7z",
  exile: "M12 2a10 10 0 1 0 0 20a10 10 0 0 0 0-20M12 6a6 6 0 1 1 0 12a6 6 0 0 1 0-12",
  crown: "M2 6l6 5l4-8l4 8l6-5l-2 14H4z",
  manual: "M3 21l1-6L16 3l5 5L9 20z",
  Creature:
    "M12 11c3 0 4 3 6 5s0 6-3 5s-3-1-6 0s-5-3-3-5s3-5 6-5M3.5 7a2.2 3 0 1 0 .1 0M9 2a2.3 3.2 0 1 0 .1 0M15 2a2.3 3.2 0 1 0 .1 0M20.5 7a2.2 3 0 1 0 .1 0",
  person: "M12 1c4 0 6 4 6 8c0 2-1 4-2 5l5 3l1 6H2l1-6l5-3c-1-1-2-3-2-5c0-4 2-8 6-8M9 8v2l3 3l3-3V8z",
  wing: "M23 2c0 4-2 6-5 8h3c-1 3-4 5-7 5h3c-2 3-6 4-10 3l-4 5l-2-1C3 10 11 5 23 2",
  Instant: "M14 1L4 14h6l-1 9l11-14h-7z",
  Sorcery: "M12 1l3 8l8 3l-8 3l-3 8l-3-8l-8-3l8-3z",
  Enchantment: "M12 5c5 0 9 4 11 7c-2 3-6 7-11 7s-9-4-11-7c2-3 6-7 11-7M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8",
  Artifact: "M4 2h16c0 7-3 10-6 11v6h4v3H6v-3h4v-6C7 12 4 9 4 2",
  Planeswalker: "M12 1l3 7l8 1l-6 5l2 8l-7-4l-7 4l2-8l-6-5l8-1z",
  Battle: "M12 1l9 3v8c0 5-4 9-9 11c-5-2-9-6-9-11V4z",
  Land: "M1 21L9 5l5 9l3-4l6 11z",
  play: "M6 3l15 9l-15 9z",
  pause: "M5 3h5v18H5zM14 3h5v18h-5z",
  next: "M4 4l12 8l-12 8zM17 4h3v16h-3z",
  previous: "M20 4L8 12l12 8zM4 4h3v16H4z",
  up: "M12 6l9 11H3z",
  down: "M12 18L3 7h18z",
} as const;

export type IconName = keyof typeof SHAPES;

export function isIcon(name: string): name is IconName {
  return Object.hasOwn(SHAPES, name);
}

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="mtg-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={SHAPES[name]} fillRule="evenodd" />
    </svg>
  );
}

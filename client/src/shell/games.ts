import { type ComponentType, lazy } from "react";

export interface Game {
  readonly path: string;
  readonly room: string;
  readonly title: string;
  readonly shortTitle: string;
  readonly pitch: string;
  readonly Screen: ComponentType;
}

/** Each screen is loaded when it is first opened. */
export const GAMES: readonly Game[] = [
  {
    path: "/world",
    room: "world",
    title: "The World",
    shortTitle: "World",
    pitch: "Walk one shared map with everyone who is here, and talk to whoever is near.",
    Screen: lazy(() => import("../world/WorldScreen.tsx")),
  },
  {
    path: "/hero",
    room: "excursion",
    title: "The Hero",
    shortTitle: "Hero",
    pitch: "Your hero walks the roads, fights and finds loot, even while you are away.",
    Screen: lazy(() => import("../hero/HeroScreen.tsx")),
  },
  {
    path: "/magic",
    room: "mtg",
    title: "Magic",
    shortTitle: "Magic",
    pitch: "Two to eight players, or a bot. Bring any deck: the table enforces the rules.",
    Screen: lazy(() => import("../mtg/MagicScreen.tsx")),
  },
];

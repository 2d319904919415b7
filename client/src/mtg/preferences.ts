import { create } from "zustand";
import { persist } from "zustand/middleware";

interface Preferences {
  /** Off until the player asks, since it tells Scryfall which cards they look at. */
  readonly images: boolean;
  readonly payByHand: boolean;
  /** The deck that the player chose last. */
  readonly deckId?: string;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ images: false, payByHand: false }), { name: "tickhall:magic" }),
);

import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { CardFace } from "./table.ts";
export declare function faceSeenBy(game: Game, object: GameObject): CardFace;

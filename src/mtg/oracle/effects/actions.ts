import type { Effect } from "../../abilities/index.ts";
import { oneOf, type Phrase } from "../grammar/phrase.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { preventionRider, replacingAction } from "../statics/instead.ts";
import { playerRuleAction } from "../statics/player-rules.ts";
import { typeRider } from "../statics/types.ts";
import { damageAction, prevention } from "./damage.ts";
import { lastingAction, lastingObjectAction } from "./lasting.ts";
import { libraryAction } from "./library.ts";
import { manaAction, manaRider } from "./mana.ts";
import { permanentAction, permanentObjectAction } from "./permanents.ts";
import { resourceAction } from "./players.ts";
import { stackAction, stackRider } from "./stack.ts";
import { tokenAction } from "./tokens.ts";
import { zoneAction, zoneRider } from "./zones.ts";

/** What a player does: a verb in either person (`draws?`) and the rest. The player is `scope.actor`. */
export const playerAction: Phrase<Effect> = oneOf(() => [
  zoneAction,
  libraryAction,
  permanentAction,
  resourceAction,
  manaAction,
  tokenAction,
  stackAction,
  lastingAction,
]);

/** What an object does. The object is `scope.subject`. */
export const objectAction: Phrase<Effect> = oneOf(() => [damageAction, permanentObjectAction, lastingObjectAction]);

/** Whole clauses that have no subject of either sort. */
export const impersonalAction: Phrase<Effect> = oneOf(() => [replacingAction, playerRuleAction, prevention]);

/** Sentences that amend an earlier one, such as "It can't be regenerated". */
export const rider: Phrase<Sentence> = oneOf(() => [preventionRider, typeRider, zoneRider, manaRider, stackRider]);

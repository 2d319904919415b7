import type { Effect } from "../../abilities/index.ts";
import { oneOf, type Phrase } from "../grammar/phrase.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { preventionRider, replacingAction } from "../statics/instead.ts";
import { flipAction, layoutAction } from "../statics/layouts.ts";
import { playerRuleAction } from "../statics/player-rules.ts";
import { typeRider } from "../statics/types.ts";
import { chanceAction, voting } from "./chance.ts";
import { damageAction, prevention } from "./damage.ts";
import { keywordAction } from "./keyword-actions.ts";
import { exilingInstead, lastingAction, lastingObjectAction } from "./lasting.ts";
import { entryOfSpell, laterAction, resolutionExile } from "./later.ts";
import { libraryAction } from "./library.ts";
import { manaRider } from "./mana-riders.ts";
import { manaAction, manaOfEachColor } from "./mana.ts";
import { movingCounters } from "./moving-counters.ts";
import { permanentKeywordAction } from "./permanent-keyword-actions.ts";
import { permanentAction, permanentObjectAction } from "./permanents.ts";
import { pilesAction } from "./piles.ts";
import { resourceAction, turnAction } from "./players.ts";
import { airbendAction, cipher, discoverAction, playingRider, playingWhileExiled } from "./playing.ts";
import { stackAction, stackRider } from "./stack.ts";
import { ascendAction, ringAction, titleAction } from "./titles.ts";
import { tokenAction, tokenRider } from "./tokens.ts";
import { learnAction } from "./wishes.ts";
import { zoneAction, zoneRider } from "./zones.ts";

/** What a player does: a verb in either person (`draws?`) and the rest. The player is `scope.actor`. */
export const playerAction: Phrase<Effect> = oneOf(() => [
  flipAction,
  zoneAction,
  libraryAction,
  permanentAction,
  resourceAction,
  manaAction,
  tokenAction,
  stackAction,
  lastingAction,
  keywordAction,
  titleAction,
  chanceAction,
  discoverAction,
  airbendAction,
  movingCounters,
]);

/** What an object does. The object is `scope.subject`. */
export const objectAction: Phrase<Effect> = oneOf(() => [
  entryOfSpell,
  permanentKeywordAction,
  damageAction,
  permanentObjectAction,
  lastingObjectAction,
]);

/** Whole clauses that have no subject of either sort. */
export const impersonalAction: Phrase<Effect> = oneOf(() => [
  learnAction,
  pilesAction,
  resolutionExile,
  cipher,
  manaOfEachColor,
  laterAction,
  layoutAction,
  ringAction,
  ascendAction,
  turnAction,
  voting,
  exilingInstead,
  playingWhileExiled,
  replacingAction,
  playerRuleAction,
  prevention,
]);

/** Sentences that amend an earlier one, such as "It can't be regenerated". */
export const rider: Phrase<Sentence> = oneOf(() => [
  tokenRider,
  playingRider,
  preventionRider,
  typeRider,
  zoneRider,
  manaRider,
  stackRider,
]);

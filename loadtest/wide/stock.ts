import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { DataSource } from "typeorm";
import type { SignedIn } from "../../schema/accounts.ts";
import { TABLE_FORMAT } from "../../src/mtg/table/journal.ts";
import { standingMoves } from "../../src/mtg/table/moves.ts";
import type { FaultReport } from "../../src/mtg/table/recorded-game.ts";
import { inTurns } from "../../src/server/background/in-turns.ts";
import { starterDecks } from "../../src/server/cards/starter.ts";
import { CONNECTION_LIMITS } from "../../src/server/connections/limits.ts";
import { pack } from "../../src/server/mtg/packing.ts";
import { loadReplay } from "../../src/server/mtg/replays.ts";
import { makeAccounts, withServerDatabase } from "../harness/accounts.ts";
import { LightClient, post } from "../harness/light-client.ts";
import type { BenchServer } from "../harness/server.ts";
import { inParallel } from "../harness/statistics.ts";
import { BenchGame } from "../mtg/game.ts";
import type { Files } from "./files.ts";
import { type Sizes, USUAL_SIZES } from "./sizes.ts";

/** What a server was filled with. */
export interface Stock {
  /** An admin, who owns the decks, the hero and the replays. */
  readonly owner: SignedIn & { readonly credentials: { email: string; password: string } };
  /** Accounts to use up. */
  readonly spareTokens: string[];
  readonly deckIds: readonly string[];
  readonly replay: { readonly id: string; readonly frames: number };
  /** Of a game that is being played. */
  readonly roomId: string;
}

const CARDS_IN_STOCKED_DECK = 40;

export const FAULT_ID = "fault-1";

/** Plays exactly so many commands, between players who have too much life and too many cards to lose. */
async function playGame({ url }: BenchServer, tokens: readonly string[], commands: number): Promise<BenchGame> {
  const players = tokens.map((token, seat) => ({ token, deck: { text: `${starterDecks()[seat]?.text}\n`.repeat(8) } }));
  const game = await BenchGame.start({ url, players, witnesses: 0 });
  const mortals = [...tokens.keys()];
  for (let sent = 0; sent < commands; sent++) {
    // A long game at full speed would pass the limit of frames.
    await Promise.all([game.move(), sleep(1000 / CONNECTION_LIMITS.framesPerSecond)]);
    if (mortals.length === 0) continue;
    const action = { kind: "life", player: mortals[0], amount: 100_000 };
    // An override is taken only while someone has priority.
    await post(`${url}/api/admin/rooms/${game.clients[0]?.roomId}/override`, { action }, tokens[0]).then(
      () => mortals.shift(),
      (error: Error) => error.message.includes("not_at_priority") || Promise.reject(error),
    );
  }
  return game;
}

async function playReplay(server: BenchServer, tokens: readonly string[], commands: number): Promise<Stock["replay"]> {
  const game = await playGame(server, tokens, commands);
  if (game.gamesFinished > 0 || !(await game.send(1, "cmd_concede", {}))) throw new Error("The game ended early.");
  await Promise.all(game.clients.map((client) => client.leave()));
  const headers = { authorization: `Bearer ${tokens[0]}` };
  const [latest] = (await (await fetch(`${server.url}/api/replays`, { headers })).json()) as [Stock["replay"]];
  return { id: latest.id, frames: latest.frames };
}

async function faultOf(database: DataSource, replayId: string): Promise<Buffer> {
  const { setup, entries } = await inTurns((await loadReplay(database, replayId)).whole());
  const moves = standingMoves(entries.flatMap(({ steps = [] }) => steps)).map(({ move }) => move);
  return pack({
    format: TABLE_FORMAT,
    ...({ setup, moves, moveCount: moves.length, error: "None" } satisfies FaultReport),
  });
}

/** Rows that would take too long to make through the server. */
async function addHistory(database: DataSource, sizes: Sizes, ownerId: string, [short, long]: string[]): Promise<void> {
  const series = (count: number): string => `generate_series(1, ${count}) AS number`;
  const past = "now() - make_interval(mins => number)";
  await database.query(
    `INSERT INTO audit_log (admin_name, action, target, detail)
     SELECT 'Owner', 'kick', gen_random_uuid(), '{"reason":"none"}' FROM ${series(sizes.auditEntries)}`,
  );
  await database.query(
    `INSERT INTO hero_log (account_id, slot, seq, at, kind, message)
     SELECT $1, number % 1000, number, ${past}, 'elite', 'Defeated a wolf.' FROM ${series(sizes.adventureLogEntries)}
     ON CONFLICT DO NOTHING`,
    [ownerId],
  );
  await database.query(
    `INSERT INTO game_replays (replay_id, format, account_ids, watchable, listed, summary, events, finished_at)
     SELECT replay_id || number, format, CASE WHEN number % 4 = 0 THEN account_ids ELSE ARRAY[gen_random_uuid()::text] END,
       watchable, number % 2 = 0, summary, events, ${past}
     FROM game_replays, ${series(sizes.replays)} WHERE replay_id = $1`,
    [short],
  );
  await database.query(
    `INSERT INTO game_faults (fault_id, error, report)
     SELECT 'fault-' || number, 'None', CASE number WHEN 1 THEN $1::bytea ELSE $2::bytea END FROM ${series(sizes.faults)}`,
    [await faultOf(database, long ?? ""), await faultOf(database, short ?? "")],
  );
}

export async function stockServer(server: BenchServer, sizes: Sizes, files: Files): Promise<Stock> {
  const { url } = server;
  const credentials = { email: "owner@example.com", password: randomUUID() };
  const owner = { ...(await post<SignedIn>(`${url}/auth/register`, credentials)), credentials };
  const { token, user } = owner;
  await withServerDatabase(server, (database) => database.query("UPDATE accounts SET role = 'admin'"));
  const spareTokens = await makeAccounts(server, sizes.accounts);
  const players = [token, spareTokens.pop() ?? ""];
  await post(`${url}/api/v1/hero`, {}, token);

  const short = await playReplay(server, players, USUAL_SIZES.commands);
  const replay = sizes.commands > USUAL_SIZES.commands ? await playReplay(server, players, sizes.commands) : short;
  const roomId = (await playGame(server, players, 50)).clients[0]?.roomId ?? "";
  await inParallel(sizes.openTables, 10, (table) =>
    new LightClient(url, () => undefined).join("create/mtg", {}, table % 10 === 0 ? token : spareTokens.pop()),
  );

  // Written past the server, which would otherwise have compiled their cards before it is timed.
  const deckIds = Array.from({ length: sizes.decks }, () => randomUUID());
  await withServerDatabase(server, async (database) => {
    await addHistory(database, sizes, user.id, [short.id, replay.id]);
    await database.query("DELETE FROM mtg_decks");
    await database.query(
      `INSERT INTO mtg_decks (id, account_id, name, format, text, commanders, custom_cards, updated_at)
       SELECT id, $1, 'Stocked', 'casual', text, '[]', '[]', now() FROM unnest($2::uuid[], $3::text[]) AS deck (id, text)`,
      [user.id, deckIds, deckIds.map((_, deck) => files.deckText(deck, CARDS_IN_STOCKED_DECK))],
    );
  });
  return { owner, spareTokens, deckIds, replay, roomId };
}

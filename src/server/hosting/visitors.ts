import type { DisconnectReason } from "../../../schema/common.ts";
import type { Census } from "../../../schema/status.ts";
import type { Account } from "../accounts/logins.ts";
import type { Connection } from "../connections/connection.ts";

/** One account's stay in one room. It outlives a dropped connection for as long as a reconnection is allowed. */
export interface Visitor<Options = unknown> {
  readonly sessionId: string;
  readonly account: Account;
  readonly spectator: boolean;
  readonly options: Options;
  /** An account plays once in each scope. Undefined for a spectator. */
  readonly scope: string | undefined;
  /** Undefined while dropped. */
  connection: Connection | undefined;
  /** Ends the stay, with no reconnection. */
  dismiss(reason: DisconnectReason, message?: string): void;
}

export interface HostedRoom {
  readonly roomName: string;
  readonly clients: readonly unknown[];
  broadcast(type: string, message: object): void;
  /** Closes the room without saving. */
  abandon(): void;
}

/** The rooms of this process, and who is in them. */
export class Visitors {
  readonly rooms = new Set<HostedRoom>();
  readonly #byAccount = new Map<string, readonly Visitor[]>();

  of(accountId: string): readonly Visitor[] {
    return this.#byAccount.get(accountId) ?? [];
  }

  add(visitor: Visitor): void {
    this.#byAccount.set(visitor.account.id, [...this.of(visitor.account.id), visitor]);
  }

  remove(visitor: Visitor): void {
    const rest = this.of(visitor.account.id).filter((other) => other !== visitor);
    if (rest.length > 0) this.#byAccount.set(visitor.account.id, rest);
    else this.#byAccount.delete(visitor.account.id);
  }

  takeOver({ accountId, scope, sessionId }: Takeover): void {
    for (const other of this.of(accountId)) {
      if (other.scope === scope && other.sessionId !== sessionId) other.dismiss("signed_in_elsewhere");
    }
  }

  census(): Census {
    const census: Census = {};
    for (const { roomName, clients } of this.rooms) {
      const count = (census[roomName] ??= { rooms: 0, players: 0 });
      count.rooms++;
      count.players += clients.length;
    }
    return census;
  }
}

export const TAKEOVER_TOPIC = "tickhall:takeover";

export interface Takeover {
  readonly accountId: string;
  readonly scope: string;
  readonly sessionId: string;
}

import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { CloseCode, connectClientToRoom, createAuthContext, matchMaker } from "@colyseus/core";
import { type TransportOptions, WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import { Connection, GameSocket } from "./connection.ts";
import { Heartbeats } from "./heartbeats.ts";
import { Identifier } from "./identifier.ts";
import { Tally } from "./limits.ts";
import { simulateNetwork } from "./simulated-network.ts";

// Colyseus reads this global when a client reconnects, and Node 20 lacks it.
globalThis.WebSocket ??= WebSocket as unknown as typeof globalThis.WebSocket;

/** How long a closed connection has to take its last frames. */
const CLOSE_TIMEOUT_MS = 2000;
const HTTP_SOCKETS = 5000;
const BACKLOG = 4096;

function ignore(): void {}

function notePong(this: WebSocket): void {
  (this as GameSocket).connection?.notePong();
}

function answerPing(this: WebSocket, data: Buffer): void {
  if ((this as GameSocket).connection?.accept(data.length)) this.pong(data);
}

function refuseUpgrade(socket: Duplex, status: number): void {
  socket
    .on("error", ignore)
    .end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

/**
 * The WebSocket transport with origin checks and limits. It keeps its HTTP server from Colyseus, whose own request
 * handler reflects every origin and throws on a malformed header.
 */
export class GuardedTransport extends WebSocketTransport {
  readonly http: Server;
  readonly #heartbeats: Heartbeats;
  readonly #sockets: Tally;
  readonly #connections: Tally;
  readonly #handshakes: Tally;

  constructor(
    private readonly services: Services,
    app: RequestListener,
  ) {
    const { limits, settings } = services;
    const options = { WebSocket: GameSocket, maxPayload: limits.frameBytes, closeTimeout: CLOSE_TIMEOUT_MS };
    super({ ...options, noServer: true, autoPong: false } as TransportOptions);
    this.#heartbeats = new Heartbeats(limits.heartbeatMs);
    this.#sockets = new Tally(limits.socketsPerAddress);
    this.#connections = new Tally(limits.perAddress);
    this.#handshakes = new Tally(limits.handshakesPerAddress);
    const timeouts = { headersTimeout: limits.handshakeMs, connectionsCheckingInterval: limits.handshakeMs / 5 };
    this.http = createServer({ ...timeouts, requestTimeout: 60_000, keepAliveTimeout: 30_000 }, app)
      .on("connection", (socket) => this.#meter(socket))
      .on("upgrade", (request, socket, head) => this.#upgrade(request, socket, head));
    this.http.maxConnections = settings.GAME_MAX_CONNECTIONS + HTTP_SOCKETS;
  }

  override listen(port: number, host?: string, _backlog?: number, onListening?: (error?: Error) => void): this {
    once(this.http.listen(port, host, BACKLOG), "listening").then(
      () => onListening?.(),
      (error: Error) => onListening?.(error),
    );
    return this;
  }

  /** Having this stops Colyseus from looking for an HTTP server. The app serves matchmaking itself. */
  override bindRouter(): void {}

  override shutdown(): void {
    this.#heartbeats.stop();
    for (const socket of this.wss.clients as Set<GameSocket>) socket.connection?.disconnect("shutting_down");
    this.http.close();
  }

  /** After `shutdown`: resolves when every client has had its reason, or its time to take it. */
  async closed(): Promise<void> {
    await new Promise((resolve) => this.wss.close(resolve));
    this.http.closeAllConnections();
  }

  #meter(socket: Socket): void {
    const { addresses } = this.services;
    const address = socket.remoteAddress ?? "";
    const release = this.#sockets.take(addresses.isTrustedProxy(address) ? undefined : addresses.meterOf(address));
    if (release) socket.once("close", release);
    else socket.destroy();
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const url = URL.parse(`ws://server${request.url}`);
    if (!url) return refuseUpgrade(socket, 400);
    if (!this.services.addresses.allowsOriginOf(request)) return refuseUpgrade(socket, 403);
    this.wss.handleUpgrade(request, socket, head, (webSocket) => {
      webSocket.on("error", ignore);
      // With no room named, this is the SDK measuring latency, which the stock transport answers.
      if (url.pathname === "/" && !url.search)
        void this.onConnection(Object.assign(webSocket, { pingCount: 0 }), request);
      else void this.#connect(webSocket as GameSocket, url, this.services.addresses.of(request));
    });
  }

  /** False when a limit turned the connection away. */
  #track(connection: Connection): boolean {
    const { addresses, settings } = this.services;
    const meter = addresses.meterOf(connection.address);
    const releaseConnection = this.#connections.take(meter);
    const releaseHandshake = this.#handshakes.take(meter);
    const stopHeartbeats = this.#heartbeats.add(connection);
    connection.onJoined = releaseHandshake;
    connection.socket.on("pong", notePong).on("ping", answerPing);
    connection.socket.once("close", () => {
      releaseConnection?.();
      releaseHandshake?.();
      stopHeartbeats();
    });
    if (this.wss.clients.size > settings.GAME_MAX_CONNECTIONS) connection.disconnect("server_full");
    if (!releaseConnection || !releaseHandshake) {
      connection.disconnect("server_full", "Too many connections from your address. Close some, and try again.");
    }
    return connection.phase !== "closing";
  }

  async #connect(socket: GameSocket, url: URL, address: string): Promise<void> {
    simulateNetwork(socket, this.services.settings);
    const sessionId = identifier(url.searchParams.get("sessionId")) ?? "";
    const connection = new Connection(sessionId, socket, address, this.services);
    if (!this.#track(connection)) return;
    const room = matchMaker.getLocalRoomById(identifier(url.pathname.split("/").pop()) ?? "");
    const reconnectionToken = identifier(url.searchParams.get("reconnectionToken"));
    try {
      // Lets go of an old socket that still looks open. The SDK's own retries skip the matchmaker, which would do it.
      if (reconnectionToken) room?.checkReconnectionToken(reconnectionToken);
      const options = { reconnectionToken, skipHandshake: url.searchParams.has("skipHandshake") };
      await connectClientToRoom(room, connection, createAuthContext({ headers: {} }), options);
    } catch (error) {
      if (error instanceof Refused) return connection.disconnect("kicked", error.message, error.status);
      connection.disconnect("room_closed", "That seat is no longer held. Join again.", CloseCode.FAILED_TO_RECONNECT);
    }
  }
}

function identifier(text: string | null | undefined): string | undefined {
  return text ? Identifier.safeParse(text).data : undefined;
}

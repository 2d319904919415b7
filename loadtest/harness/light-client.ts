import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect, type Socket } from "node:net";
import { json } from "node:stream/consumers";

const JOIN_ROOM = 10;
const LEAVE_ROOM = 12;
const ROOM_STATE = 14;
const CODE_BITS = 0x1f;
const OPCODE = { binary: 2, close: 8, ping: 9, pong: 10 };

const agent = new Agent({ keepAlive: true, maxSockets: 64, timeout: 4000 });
/** Every socket reads into this in turn, so that reading allocates nothing. */
const readBuffer = Buffer.allocUnsafe(2 ** 18);

/** Not `fetch`, whose first use keeps a core busy for a fifth of a second. */
async function ask<Reply>(method: string, url: string, body: object | undefined, token?: string): Promise<Reply> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const [response] = await once(request(url, { method, agent, headers }).end(JSON.stringify(body)), "response");
  const reply = await json(response);
  if (response.statusCode >= 300) throw new Error(`${url} answered ${response.statusCode}: ${JSON.stringify(reply)}`);
  return reply as Reply;
}

export function get<Reply>(url: string, token?: string): Promise<Reply> {
  return ask("GET", url, undefined, token);
}

export function post<Reply>(url: string, body: object, token?: string): Promise<Reply> {
  return ask("POST", url, body, token);
}

export async function guestToken(url: string, name: string): Promise<string> {
  return (await post<{ token: string }>(`${url}/auth/anonymous`, { options: { name } })).token;
}

/** A WebSocket frame from a client. Its mask is zero, so that it can be made once and sent many times. */
export function clientFrame(payload: ArrayLike<number>, opcode = OPCODE.binary): Buffer {
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([0x80 | opcode, ...size, 0, 0, 0, 0]), Uint8Array.from(payload)]);
}

export interface Seat {
  readonly processId: string;
  readonly roomId: string;
  readonly sessionId: string;
}

/** A room connection that decodes no state, so that thousands fit in one process beside the server. */
export class LightClient {
  /** Everything that the server sent, WebSocket framing included. */
  bytesReceived = 0;
  isOpen = false;
  seat!: Seat;
  socket!: Socket;
  reconnectionToken = "";
  private unread: Buffer | undefined;
  private isUpgraded = false;

  constructor(
    private readonly url: string,
    /** Gets each Colyseus frame as a range of a buffer that is about to be reused. */
    private readonly onFrame: (data: Buffer, start: number, end: number) => void,
  ) {}

  /** Resolves once the full state has come. `path` is such as "joinOrCreate/world". */
  async join(path: string, options: object, token?: string): Promise<void> {
    this.seat = await post<Seat>(`${this.url}/matchmake/${path}`, options, token);
    await this.open("");
  }

  /** Cuts the connection and takes the seat back, as the SDK does after a drop. */
  async reconnect(): Promise<void> {
    await once(this.socket.destroy(), "close");
    await this.open(`&reconnectionToken=${this.reconnectionToken}&skipHandshake=1`);
  }

  /** Takes what `clientFrame` made. */
  send(frame: Buffer): void {
    if (this.isOpen) this.socket.write(frame);
  }

  async leave(): Promise<void> {
    if (!this.isOpen) return;
    this.send(clientFrame([LEAVE_ROOM]));
    this.isOpen = false;
    await new Promise((resolve) => this.socket.resume().once("close", resolve));
  }

  private open(query: string): Promise<void> {
    const { hostname, port, host } = new URL(this.url);
    const { processId, roomId, sessionId } = this.seat;
    this.unread = undefined;
    this.isUpgraded = false;
    const onread = { buffer: readBuffer, callback: (length: number): boolean => this.read(length) };
    this.socket = connect({ host: hostname, port: Number(port), noDelay: true, onread });
    this.socket.write(
      `GET /${processId}/${roomId}?sessionId=${sessionId}${query} HTTP/1.1\r\nHost: ${host}\r\n` +
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
        `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}\r\n\r\n`,
    );
    return new Promise((resolve, reject) => {
      this.socket.once("joined", resolve).on("error", reject);
      this.socket.once("close", () => {
        this.isOpen = false;
        reject(new Error("The server closed the connection before it sent the state."));
      });
    });
  }

  private read(length: number): boolean {
    this.bytesReceived += length;
    const data = this.unread ? Buffer.concat([this.unread, readBuffer.subarray(0, length)]) : readBuffer;
    const end = (this.unread?.length ?? 0) + length;
    let at = 0;
    if (!this.isUpgraded) {
      const blankLine = data.subarray(0, end).indexOf("\r\n\r\n");
      this.isUpgraded = blankLine >= 0;
      if (this.isUpgraded) at = blankLine + 4;
    }
    while (this.isUpgraded && at + 2 <= end) {
      const short = data.readUInt8(at + 1);
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > end) break;
      const size = short < 126 ? short : short === 126 ? data.readUInt16BE(at + 2) : data.readUInt32BE(at + 6);
      if (start + size > end) break;
      this.handle(data.readUInt8(at) & 0x0f, data, start, start + size);
      at = start + size;
    }
    this.unread = at < end ? Buffer.from(data.subarray(at, end)) : undefined;
    return true;
  }

  private handle(opcode: number, data: Buffer, start: number, end: number): void {
    if (opcode === OPCODE.ping) return void this.socket.write(clientFrame(data.subarray(start, end), OPCODE.pong));
    if (opcode === OPCODE.close) {
      this.isOpen = false;
      return void this.socket.end(clientFrame([], OPCODE.close));
    }
    const code = data.readUInt8(start) & CODE_BITS;
    if (code === JOIN_ROOM) {
      this.reconnectionToken = data.toString("utf8", start + 2, start + 2 + data.readUInt8(start + 1));
      this.socket.write(clientFrame([JOIN_ROOM]));
    } else if (code === ROOM_STATE) {
      this.isOpen = true;
      this.socket.emit("joined");
    }
    this.onFrame(data, start, end);
  }
}

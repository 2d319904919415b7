// The smallest useful client of the world: it stays joined, predicts its own steps, and draws walls and players.
import { Client, type Room } from "@colyseus/sdk";
import {
  type ClientMap,
  collisionOf,
  isBlocked,
  move,
  stayJoined,
  type WorldInput,
  type WorldState,
} from "tickhall/sdk";

const TILE_PIXELS = 24;
const TICK_MS = 50;

const output = document.querySelector("output") as HTMLOutputElement;
const pen = document.querySelector("canvas")?.getContext("2d") as CanvasRenderingContext2D;
const held = new Set<string>();
addEventListener("keydown", ({ key }) => held.add(key));
addEventListener("keyup", ({ key }) => held.delete(key));
const axis = (less: string, more: string): number => Number(held.has(more)) - Number(held.has(less));

const client = new Client(new URLSearchParams(location.search).get("server") ?? "http://127.0.0.1:2567");
await client.auth.signInAnonymously({ name: "Walker" });

async function play(room: Room<unknown, WorldState>): Promise<void> {
  const map = (await client.http.get(`/api/maps/${encodeURI(room.state.map)}`)).data as ClientMap;
  const collision = collisionOf(map);
  const { unitsPerTile, players } = room.state;
  const input = room.input<WorldInput>();
  let unconfirmed: { sequence: number; dx: number; dy: number }[] = [];
  let sent = 0;

  function draw(x: number, y: number, color: string): void {
    pen.fillStyle = color;
    pen.fillRect(
      (x / unitsPerTile - 0.5) * TILE_PIXELS,
      (y / unitsPerTile - 0.5) * TILE_PIXELS,
      TILE_PIXELS,
      TILE_PIXELS,
    );
  }

  const timer = setInterval(() => {
    const confirmed = players.get(room.sessionId);
    if (!confirmed) return;
    const step = { dx: axis("ArrowLeft", "ArrowRight"), dy: axis("ArrowUp", "ArrowDown") };
    Object.assign(input.data, step);
    input.send();
    unconfirmed = [...unconfirmed, { sequence: ++sent, ...step }].filter(
      ({ sequence }) => sequence > input.lastProcessed,
    );

    // Where the server will put us once it has seen every input.
    const me = { x: confirmed.x, y: confirmed.y, facing: confirmed.facing, anim: confirmed.anim };
    for (const { dx, dy } of unconfirmed) move(collision, me, dx, dy);

    pen.reset();
    for (let x = unitsPerTile / 2; x < map.width * unitsPerTile; x += unitsPerTile) {
      for (let y = unitsPerTile / 2; y < map.height * unitsPerTile; y += unitsPerTile) {
        if (isBlocked(collision, x, y)) draw(x, y, "gray");
      }
    }
    players.forEach((player) => player !== confirmed && draw(player.x, player.y, "steelblue"));
    draw(me.x, me.y, "crimson");
    output.value = `Predicted ${me.x},${me.y}. Confirmed ${confirmed.x},${confirmed.y}.`;
  }, TICK_MS);
  room.onLeave(() => clearInterval(timer));
}

stayJoined<WorldState>(
  client,
  { method: "joinOrCreate", room: "world" },
  {
    onRoom: (room) => room.onStateChange.once(() => void play(room)),
    onStatus: (status) => "problem" in status && (output.value = status.problem.message),
  },
);

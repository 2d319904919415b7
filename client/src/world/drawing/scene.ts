import { Container, type Application } from "pixi.js";
import type { Point } from "../../../../src/world/units.ts";
import type { Motion } from "../motion/motion.ts";
import type { ZoneArt } from "./art.ts";
import { viewOf } from "./camera.ts";
import { colourOf, MapView } from "./map-view.ts";
import { PeopleView } from "./people-view.ts";

export const BACKGROUND = "#14121c";

/** One zone on the stage. */
export class Scene {
  readonly people: PeopleView;
  private readonly map: MapView;
  private readonly world: Container;
  private readonly root: Container;

  constructor(
    private readonly stage: Application,
    private readonly art: ZoneArt,
  ) {
    this.map = new MapView(art);
    this.people = new PeopleView(art);
    this.world = new Container({ children: [this.map.below, this.people.bodies, this.map.above] });
    this.root = stage.stage.addChild(new Container({ children: [this.world, this.people.labels] }));
    stage.renderer.background.color = colourOf(art.map.backgroundColor) ?? BACKGROUND;
  }

  draw(motion: Motion, focus: Point, now: number): void {
    const view = viewOf(this.art.map, focus, this.stage.screen, this.stage.renderer.resolution);
    this.world.scale.set(view.zoom);
    this.world.position.set(-view.left * view.zoom, -view.top * view.zoom);
    this.map.update(view, now);
    this.people.update(motion.figures, motion.room.sessionId, focus, view, now);
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.map.destroy();
    this.people.destroy();
  }
}

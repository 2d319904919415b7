import { UNITS_PER_TILE, type Bounds } from "./units.ts";

export const CELL_TILES = 16;
/** A body keeps its cell until it is this far outside it, so that pacing on a border flickers for no one. */
export const CELL_MARGIN_TILES = 2;
/** Two bodies closer than this on both axes always see each other. */
export const SURE_SIGHT_TILES = CELL_TILES - 2 * CELL_MARGIN_TILES;

const CELL_UNITS = CELL_TILES * UNITS_PER_TILE;
const MARGIN_UNITS = CELL_MARGIN_TILES * UNITS_PER_TILE;

export interface Member<Self> {
  cell: Cell<Self> | undefined;
  /** Its cell when the grid was last settled. */
  settledCell: Cell<Self> | undefined;
}

export class Cell<Occupant> {
  readonly members = new Set<Occupant>();
  readonly arrived: Occupant[] = [];
  readonly departed: Occupant[] = [];
  /** This cell and those of its eight neighbours that have ever been used: what is seen from here. */
  readonly around: Cell<Occupant>[] = [this];

  constructor(
    readonly index: number,
    readonly column: number,
    readonly row: number,
  ) {}

  sees(other: Cell<Occupant> | undefined): boolean {
    return other !== undefined && Math.abs(other.column - this.column) <= 1 && Math.abs(other.row - this.row) <= 1;
  }
}

export interface ViewListener<Occupant> {
  appeared(occupant: Occupant): void;
  vanished(occupant: Occupant): void;
}

/** Who is where, and who came and went since the last `settle`. Move each occupant at most once in between. */
export class InterestGrid<Occupant extends Member<Occupant>> {
  private readonly cells = new Map<number, Cell<Occupant>>();
  private readonly moved: Occupant[] = [];
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;

  constructor(bounds: Bounds) {
    this.left = bounds.left * UNITS_PER_TILE;
    this.top = bounds.top * UNITS_PER_TILE;
    // One spare column, so that no cell's neighbour wraps to another row.
    this.columns = Math.ceil(bounds.width / CELL_TILES) + 1;
  }

  /** The cell for a position on the map, which stays `current` while it is within the margin. */
  cellFor(x: number, y: number, current?: Cell<Occupant>): Cell<Occupant> {
    const column = bandFor(x - this.left, current?.column);
    const row = bandFor(y - this.top, current?.row);
    if (current?.column === column && current.row === row) return current;
    return this.cells.get(row * this.columns + column) ?? this.open(column, row);
  }

  /** Puts an occupant in a cell, or takes it off the grid. */
  place(occupant: Occupant, cell: Cell<Occupant> | undefined): void {
    if (cell === occupant.cell) return;
    occupant.cell?.members.delete(occupant);
    occupant.cell?.departed.push(occupant);
    cell?.members.add(occupant);
    cell?.arrived.push(occupant);
    occupant.cell = cell;
    this.moved.push(occupant);
  }

  /** Tells what changed for someone who looked from `before` at the last `settle`, and looks from `now`. */
  compareViews(before: Cell<Occupant>, now: Cell<Occupant>, listener: ViewListener<Occupant>): void {
    for (const cell of before.around) {
      for (const occupant of cell.departed) if (!now.sees(occupant.cell)) listener.vanished(occupant);
      if (now.sees(cell)) continue;
      for (const occupant of cell.members) if (occupant.settledCell === cell) listener.vanished(occupant);
    }
    for (const cell of now.around) {
      for (const occupant of before.sees(cell) ? cell.arrived : cell.members) {
        if (!before.sees(occupant.settledCell)) listener.appeared(occupant);
      }
    }
  }

  settle(): void {
    for (const occupant of this.moved) {
      if (occupant.settledCell) occupant.settledCell.departed.length = 0;
      if (occupant.cell) occupant.cell.arrived.length = 0;
      occupant.settledCell = occupant.cell;
    }
    this.moved.length = 0;
  }

  private open(column: number, row: number): Cell<Occupant> {
    const cell = new Cell<Occupant>(this.cells.size, column, row);
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = column - 1; x <= column + 1; x++) {
        const neighbour = this.cells.get(y * this.columns + x);
        if (!neighbour) continue;
        neighbour.around.push(cell);
        cell.around.push(neighbour);
      }
    }
    this.cells.set(row * this.columns + column, cell);
    return cell;
  }
}

function bandFor(offset: number, current: number | undefined): number {
  if (current !== undefined) {
    const within = offset - current * CELL_UNITS;
    if (within >= -MARGIN_UNITS && within < CELL_UNITS + MARGIN_UNITS) return current;
  }
  return (offset / CELL_UNITS) | 0;
}

import { afterEach, expect } from 'vitest';
import { decisionOf } from '../../../src/engine/rules/reduce';
import { wordingOf } from '../../../src/engine/text/wording';
import { checkScenario } from '../../../src/formats/scenario-file';
import { loadRuleset } from '../../../src/games';
import { Trial } from '../../../src/testing/trial';
import { faultsIn } from '../../../src/testing/words';

export const counters: any = await loadRuleset('counters');

/** `'blue D4 6-4-5 3-2-5'`, or that with more of a piece's fields. */
type Unit = string | [string, object];

function entryOf(unit: Unit) {
  const [line, more] = typeof unit === 'string' ? [unit] : unit;
  const [side, hex, ...steps] = line.split(' ');
  return { side, type: 'infantry', ...(hex !== '-' && { hex }), ...(steps.length > 0 && { steps }), ...more };
}

/**
 * Eleven columns by seven rows, points up, so that row 4 is a straight line. E4 adjoins D4, F4, E3, F3, E5 and F5.
 * Each side has a last unit with no zone in a far corner, so that it always has a move to be asked for.
 */
export function fileOf(units: Unit[], rules = {}, { map = {}, blue = {}, red = {}, ...more }: any = {}) {
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: 'counters',
    title: 'A test',
    map: { columns: 11, rows: 7, ...map },
    sides: [
      { id: 'blue', name: 'Blue', edge: 'west', ...blue },
      { id: 'red', name: 'Red', edge: 'east', ...red },
    ],
    pieces: [...units, 'blue A1 0-1-1', 'red K7 0-1-1'].map(entryOf),
    rules,
    ...more,
  };
}

/** Rules under which every attack, at any odds, has one result. */
export function always(result: object, rules = {}) {
  return { combat: { columns: ['1:20'], table: Array(6).fill(['X']) }, results: { X: result }, ...rules };
}

const played: Battle[] = [];

afterEach(() => {
  for (const { match } of played.splice(0)) expect(faultsIn(match.record.moves, wordingOf(counters))).toEqual([]);
});

/** Units are known by their place in the list. */
export class Battle extends Trial {
  constructor(file: object) {
    super(checkScenario(counters, file).setting);
    played.push(this);
  }

  get decision(): any {
    return decisionOf(this.match.setting, this.match.state);
  }

  get phase() {
    return `${['blue', 'red'][this.board.turn.side]} ${this.board.phase}`;
  }

  get points() {
    return this.board.tracks.points;
  }

  label(hex: number) {
    return hex < 0 ? 'gone' : this.match.setting.map.grid.label(hex);
  }

  where(...ids: number[]) {
    return ids.map((id) => this.label(this.board.pieces[id].hex)).join(' ');
  }

  strengths(...ids: number[]) {
    return ids.map((id) => this.board.pieces[id].strength);
  }

  /** The hexes, or else the units, of one kind of choice. */
  offered(kind: string, piece?: number): any[] {
    const actions = (this.choices as any[]).filter((it) => it.kind === kind && (piece ?? it.piece) === it.piece);
    const values = actions.map(({ to, hex = to, piece: id }) => (hex === undefined ? id : this.label(hex)));
    return values.sort((a, b) => String(a).localeCompare(String(b)));
  }

  /** Where a unit, or a stack, could move. */
  reach(piece: number, ...others: number[]): string[] {
    if (!this.offered('pick').includes(piece)) return [];
    const before = this.match;
    this.pick(piece, ...others);
    const hexes = this.offered('move');
    this.match = before;
    return hexes;
  }

  /** The part of that reach that lies on row 4, by column. */
  along(...pieces: [number, ...number[]]) {
    return this.reach(...pieces)
      .flatMap((hex) => (hex[1] === '4' ? hex[0] : []))
      .join('');
  }

  pick(piece: number, ...others: number[]) {
    this.act({ kind: 'pick', piece });
    for (const other of others) this.act({ kind: 'join', piece: other });
    return this;
  }

  move(piece: number | number[], to: string) {
    return this.pick(...([piece].flat() as [number])).act({ kind: 'move', to: this.hex(to) });
  }

  end(times = 1) {
    for (let left = times; left > 0; left--) this.act({ kind: 'end' });
    return this;
  }

  /** Ends phases until one begins, as `'red move'`. */
  until(phase: string) {
    do this.end();
    while (this.phase !== phase);
    return this;
  }

  /** Builds an attack by just these units, short of confirming it. */
  aim(units: number[], ...hexes: string[]) {
    if (this.board.phase === 'move') this.end();
    for (const hex of hexes) this.act({ kind: 'target', hex: this.hex(hex) });
    for (const piece of this.offered('withdraw')) if (!units.includes(piece)) this.act({ kind: 'withdraw', piece });
    for (const piece of units) if (!this.offered('withdraw').includes(piece)) this.act({ kind: 'commit', piece });
    return this;
  }

  attack(units: number[], hex: string, ...faces: number[]) {
    return this.aim(units, hex).act({ kind: 'attack' }, ...(faces.length > 0 ? faces : [1]));
  }

  /** The column of the attack being built, or nothing if it may not be made. */
  get column(): string | undefined {
    const table = this.decision.choices.find(({ action }) => action.kind === 'attack')?.preview.table;
    return table && (table.columns[table.column] ?? '?');
  }

  go(kind: 'retreat' | 'advance', piece: number, to: string) {
    return this.act({ kind, piece, to: this.hex(to) });
  }
}

export function battle(...given: Parameters<typeof fileOf>) {
  return new Battle(fileOf(...given));
}

/** Hexside features, for the map's `hexsides`: the east side of D4 parts it from E4. */
export const between = (feature: string, ...sides: string[]) => ({
  hexsides: { [feature]: { D4: sides.length > 0 ? sides : ['east'] } },
});

/** A map of lakes but for row 4 and the two corners, so that there is one way to go. */
export function corridor(terrain: Record<string, string[]> = {}, more = {}) {
  const lake = [3, 5].flatMap((row) => 'ABCDEFGHIJK'.split('').map((column) => column + row));
  return { map: { terrain: { ...terrain, lake: [...lake, ...(terrain.lake ?? [])] }, ...more } };
}

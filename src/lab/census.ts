import { enemyOf, NOBODY, NOWHERE, SIDES } from '../engine';
import type { GameEvent, HexId, Look, Piece, Position, SideId } from '../engine';
import type { Onlooker } from './simulate';

/** What one side's pieces of one type did. `dealt` and `taken` are strength; the others count pieces. */
export interface UnitTotals {
  fielded: number;
  dealt: number;
  taken: number;
  destroyed: number;
  /** For a leader: what the units that he rode with dealt. */
  led: number;
}

/** By hex: the strength a side lost there, the attacks it made on it, and its pieces there as each turn began. */
export const HEATS = ['losses', 'attacks', 'presence'] as const;
export type Heat = (typeof HEATS)[number];

/** One side's totals over some games. */
export type Census = { units: Map<string, UnitTotals> } & Record<Heat, Float64Array>;

export const NO_UNITS: Readonly<UnitTotals> = { fielded: 0, dealt: 0, taken: 0, destroyed: 0, led: 0 };

/** Shares of a loss are whole 1,024ths, which add up exactly in any order. */
const GRAIN = 1024;

export function newCensus(hexes: number): Census {
  const blank = (): Float64Array => new Float64Array(hexes);
  return { units: new Map(), losses: blank(), attacks: blank(), presence: blank() };
}

export function addCensuses(a: Census, b: Census): Census {
  const units = new Map(a.units);
  for (const [type, more] of b.units) {
    const { fielded, dealt, taken, destroyed, led } = units.get(type) ?? NO_UNITS;
    units.set(type, {
      fielded: fielded + more.fielded,
      dealt: dealt + more.dealt,
      taken: taken + more.taken,
      destroyed: destroyed + more.destroyed,
      led: led + more.led,
    });
  }
  const sum = (heat: Heat): Float64Array => a[heat].map((count, hex) => count + b[heat][hex]!);
  return { units, losses: sum('losses'), attacks: sum('attacks'), presence: sum('presence') };
}

/** A side's pieces in one hex. A leader who rides with a unit leaves the credit to it. */
interface Fighters {
  units: readonly Piece[];
  leaders: readonly Piece[];
}

/** Adds one game to each side's census. It reads only events, so it serves every ruleset. */
export class CensusTaker implements Onlooker {
  /** Whose the first turn was. A game that is played in rounds may never say. */
  opener?: SideId;
  private at!: Position;
  /** Who gets the credit for the other side's losses in the combat under way. */
  private fighters: (Fighters | undefined)[] = [];

  constructor(
    private readonly censuses: readonly Census[],
    private readonly looks: Look['pieces'],
  ) {}

  begin(at: Position): void {
    this.at = at;
    for (const piece of at.board.pieces) this.field(piece);
  }

  push(event: GameEvent): void {
    switch (event.kind) {
      case 'turn':
        if (event.side !== NOBODY) this.opener ??= event.side;
        for (const { side, hex } of this.at.board.pieces) this.warm('presence', side, hex, 1);
        return;
      case 'add':
        return this.field(event.piece);
      case 'combat':
        this.warm('attacks', event.side, event.to, 1);
        this.fighters = SIDES.map((side) => this.troopsAt(event.to, side) ?? this.troopsAt(event.from, side));
        return;
      case 'strike':
        // A blow within one hex does not say whose it is.
        if (event.from === event.to) return;
        for (const side of SIDES) this.fighters[side] = this.troopsAt(event.from, side) ?? this.fighters[side];
        return;
      case 'combatEnd':
        this.fighters = [];
        return;
      case 'strength':
        return this.lose(this.at.piece(event.piece), event.was - event.strength, event.strength === 0);
      default:
    }
  }

  private totalsOf({ side, type }: Piece): UnitTotals {
    const { units } = this.censuses[side]!;
    let totals = units.get(type);
    if (!totals) units.set(type, (totals = { ...NO_UNITS }));
    return totals;
  }

  private field(piece: Piece): void {
    if (piece.side !== NOBODY) this.totalsOf(piece).fielded++;
  }

  private warm(heat: Heat, side: SideId, hex: HexId, by: number): void {
    if (side !== NOBODY && hex !== NOWHERE) this.censuses[side]![heat][hex]! += by;
  }

  private troopsAt(hex: HexId, side: SideId): Fighters | undefined {
    const own = this.at.piecesAt(hex).filter((piece) => piece.side === side);
    if (own.length < 2) return own.length === 0 ? undefined : { units: own, leaders: [] };
    const leaders = own.filter(({ type }) => this.looks[type]?.shape === 'disc');
    const units = own.filter((piece) => !leaders.includes(piece));
    return units.length > 0 ? { units, leaders } : { units: own, leaders: [] };
  }

  private lose(piece: Piece, loss: number, destroyed: boolean): void {
    if (loss <= 0 || piece.side === NOBODY) return;
    const totals = this.totalsOf(piece);
    totals.taken += loss;
    if (destroyed) totals.destroyed++;
    this.warm('losses', piece.side, piece.carrier === null ? piece.hex : this.at.piece(piece.carrier).hex, loss);
    const { units: dealers = [], leaders = [] } = this.fighters[enemyOf(piece.side)] ?? {};
    for (const leader of leaders) this.totalsOf(leader).led += loss;
    const upTo = (index: number): number => Math.round((GRAIN * loss * index) / dealers.length) / GRAIN;
    dealers.forEach((dealer, index) => (this.totalsOf(dealer).dealt += upTo(index + 1) - upTo(index)));
  }
}

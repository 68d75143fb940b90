import { enemyOf, type Board, type HexId, type PieceId, type SideId } from '../../../engine';
import type { Hit } from '../../../mechanics';
import type { Seat, StarfallPosition, StarfallTurn } from './game';

// A battle is written on its hex, where the battle table and replays can read it. It holds only what both sides know.

/** One term of a final attack or health (S6.4). A term that counts for nothing says why. */
export type Term = {
  stat: 'attack' | 'health';
  why: 'major' | 'minor' | 'noCard' | 'ability' | 'unmet' | 'start' | 'support' | 'outOfReach' | 'jammed';
  amount: number;
  card?: string;
  unit?: PieceId;
};

/** One side of a skirmish. Its cards are named once they are face up. */
export type Line = {
  front: PieceId;
  supporters: PieceId[];
  blind: boolean;
  card: string | null;
  reinforcement: string | null;
  terms: Term[];
  /** What its attack does, as the sums stand. */
  result: 'miss' | 'harmless' | 'hit';
  splashes: boolean;
};

export type Skirmish = { stage: 'waiting' | 'revealed' | 'fought'; lines: Line[] };

export type SplashHit = Hit & { card: string; skirmish: number };

/** The first two await S6.7; with any other the unit has left the battle. */
export type Fate = 'defeated' | 'vanishing' | 'destroyed' | 'withdrew' | 'splashed' | 'retreated' | 'stranded';

/** Lists of two are in side order. */
export type Battle = {
  hex: HexId;
  attacker: SideId;
  /** Everyone who began it. */
  units: PieceId[];
  startCards: (string | null)[];
  /** S5.4: the assist unit that each side has put in the front line. */
  standIns: (PieceId | null)[];
  skirmishes: Skirmish[];
  hits: SplashHit[];
  fates: Record<PieceId, Fate>;
  over: boolean;
};

/** The battle being fought, or the one just ended. */
export function battleOn(board: Board): Battle | undefined {
  return Object.values(board.hexes).find(({ props }) => props?.battle)?.props?.battle as Battle | undefined;
}

export function battleOf({ board, vars }: StarfallPosition): Battle {
  const battle = vars.battle === null ? undefined : board.hexes[vars.battle]?.props?.battle;
  if (!battle) throw new Error('No battle is being fought.');
  return battle as Battle;
}

export function writeBattle(turn: StarfallTurn, hex: HexId, battle: Battle | null): void {
  const state = turn.board.hexes[hex];
  turn.emit({ kind: 'hex', hex, state: { ...state, props: { ...state?.props, battle } } });
}

/** Terms and hits are never changed, only replaced or added to, so a copy shares them. */
function copyBattle({ hex, attacker, units, startCards, standIns, skirmishes, hits, fates, over }: Battle): Battle {
  return {
    hex,
    attacker,
    units,
    startCards: startCards.slice(),
    standIns: standIns.slice(),
    skirmishes: skirmishes.map(({ stage, lines }) => ({ stage, lines: lines.map(copyLine) })),
    hits: hits.slice(),
    fates: { ...fates },
    over,
  };
}

function copyLine({ front, supporters, blind, card, reinforcement, terms, result, splashes }: Line): Line {
  return { front, supporters: supporters.slice(), blind, card, reinforcement, terms, result, splashes };
}

export function amend(turn: StarfallTurn, change: (battle: Battle) => void): void {
  const battle = copyBattle(battleOf(turn));
  change(battle);
  writeBattle(turn, battle.hex, battle);
}

/** A finished battle stays on the table until someone plays on. */
export function clearTable(turn: StarfallTurn): void {
  if (turn.vars.battle !== null) writeBattle(turn, turn.vars.battle, null);
  turn.vars.battle = null;
}

export function attackerFirst({ attacker }: Battle): SideId[] {
  return [attacker, enemyOf(attacker)];
}

/** A question that takes standing orders only from the defender, since the attacker is at the table already. */
export function inDefence(at: StarfallPosition, side: SideId, routine: string): { routine?: string } {
  return side === battleOf(at).attacker ? {} : { routine };
}

export function lineOf(battle: Battle, { side, skirmish }: Seat): Line {
  return battle.skirmishes[skirmish]!.lines[side]!;
}

export function facing({ side, skirmish }: Seat): Seat {
  return { side: enemyOf(side), skirmish };
}

export function membersOf({ front, supporters }: Line): PieceId[] {
  return [front, ...supporters];
}

export function isPosted(battle: Battle, unit: PieceId): boolean {
  return battle.skirmishes.some(({ lines }) => lines.some((it) => it.front === unit || it.supporters.includes(unit)));
}

/** The battle as it would be with other cards in one line. */
export function supposing(battle: Battle, seat: Seat, cards: Partial<Pick<Line, 'card' | 'reinforcement'>>): Battle {
  const skirmish = battle.skirmishes[seat.skirmish]!;
  const lines = skirmish.lines.with(seat.side, { ...lineOf(battle, seat), ...cards });
  return { ...battle, skirmishes: battle.skirmishes.with(seat.skirmish, { ...skirmish, lines }) };
}

import { NOWHERE, type HexId, type Piece } from '../../../../engine';
import { attempt, forecast, type Attempt } from '../dice';
import { terms } from '../effects';
import { FIRE, type MedievalPosition, type MedievalTurn, type StepCalled } from '../game';
import { entryCost, groundIs, inReach, isFree, levelAt, manAt, stepCost, thingAt } from '../ground';
import { face, halt, harm, killHorse, relocate, unhorse } from '../harm';
import { count, is, isUpright, mark, note, setCount, unmark } from '../men';
import { turnsBetween } from '../sight';
import { isUnderWay, sparedBy, spend } from '../steps/walk';
import { mpLeft } from '../values';
import { costTag, inMode, phrase, tell } from '../words';
import type { Deed } from './deed';
import { endMove, hasWholeMove } from './movement';

const JUMP_MP = 2;
export const WIDEST_JUMP = 4;

/** M12.1 */
function jumpRoll(at: MedievalPosition, me: Piece, to: HexId): Attempt<'across' | 'short' | 'hurt'> {
  const leap = { width: at.map.grid.distance(me.hex, to) - 1, drop: levelAt(at, me.hex) - levelAt(at, to) };
  const load = terms(at, { me }, 'jumpLoad', leap);
  const doubled = is(me, 'mounted')
    ? load
    : load.map((term) => ({ ...term, amount: 2 * term.amount, key: 'term.doubled' }));
  const bands = [[8, 'across'] as const, [10, 'short'] as const, [Infinity, 'hurt'] as const];
  return { name: 'jump', rule: 'M12.1', terms: [...doubled, ...terms(at, { me }, 'jump', leap)], bands };
}

/** M12.3 */
function climbRoll(at: MedievalPosition, me: Piece, to: HexId): Attempt<'up' | 'nothing' | 'short' | 'hurt'> {
  const bands = [[4, 'up'] as const, [9, 'nothing'] as const, [10, 'short'] as const, [Infinity, 'hurt'] as const];
  return { name: 'climb', rule: 'M12.3', terms: terms(at, { me }, 'climb', { to }), bands };
}

/** The deed of jumping or climbing into one of the hexes that are found. */
function crossing(kind: 'jump' | 'climb', find: (at: MedievalPosition, man: Piece) => HexId[]): Deed {
  const cost = kind === 'jump' ? { mp: JUMP_MP } : undefined;
  return {
    kinds: [kind],
    choices: (at, man) =>
      is(man, 'prone') || is(man, 'spear-wall') ? [] : find(at, man).map((hex) => ({ kind, piece: man.id, hex })),
    offer: (at, man, { hex }) => ({
      label: phrase(`do.${kind}`, { man, to: { hex }, ...cost }),
      ...inMode(kind, [{ hex }], cost),
      tags: cost && [costTag(hex, cost.mp)],
      path: [man.hex, hex],
      tone: 'move',
      preview: { reasons: forecast((kind === 'jump' ? jumpRoll : climbRoll)(at, man, hex)) },
    }),
    answer(turn, man, { hex }) {
      tell(turn, kind === 'jump' ? 'M12.2' : 'M12.3', `did.${kind}`, { man, to: { hex }, ...cost });
      if (kind === 'jump') spend(turn, man, JUMP_MP);
      else endMove(turn, man);
      turn.next({ kind: 'provoke', piece: man.id, spared: sparedBy(turn, man) }, { kind, piece: man.id, to: hex });
    },
  };
}

function canLand(at: MedievalPosition, man: Piece, hex: HexId): boolean {
  return isFree(at, hex) && entryCost(at, man, hex) < Infinity;
}

/** M12.2: a jump must clear a drop, or something that hinders a walk. */
export const jumps = crossing('jump', (at, man) => {
  if (mpLeft(at, man) < JUMP_MP) return [];
  const level = levelAt(at, man.hex);
  const landings: HexId[] = [];
  for (let direction = 0; direction < 6; direction++) {
    if (is(man, 'mounted') && turnsBetween(man.facing!, direction) > 1) continue;
    let [from, hindered] = [man.hex, false];
    for (let width = 0; width <= WIDEST_JUMP; width++) {
      const hex = at.map.grid.neighbour(from, direction);
      if (hex === NOWHERE) break;
      const drop = level - levelAt(at, hex);
      const other = manAt(at, hex);
      if (drop < 0) break;
      hindered ||= !inReach(at, from, hex);
      if (hindered && drop <= 2 && canLand(at, man, hex)) landings.push(hex);
      if (drop === 0 && (groundIs(at, hex, 'blocks') || thingAt(at, hex, FIRE) || (other && isUpright(other)))) break;
      hindered ||= other !== undefined || stepCost(at, man, from, hex) > 1;
      from = hex;
    }
  }
  return landings;
});

export const climbs = crossing('climb', (at, man) => {
  if (is(man, 'mounted') || !hasWholeMove(at, man)) return [];
  return at.map.grid.around(man.hex).filter((hex) => !inReach(at, man.hex, hex) && canLand(at, man, hex));
});

export function jump(turn: MedievalTurn, { piece, to }: StepCalled<'jump'>): void {
  const man = turn.piece(piece);
  if (!isUnderWay(turn, man) || !canLand(turn, man, to)) return;
  const [from, result] = [man.hex, attempt(turn, man, jumpRoll(turn, man, to))];
  if (result !== 'short') {
    const { grid } = turn.map;
    const first = grid.around(from).find((hex) => grid.distance(hex, to) < grid.distance(from, to))!;
    spend(turn, man, 0, grid.distance(from, to));
    relocate(turn, man, [to], 'place');
    if (is(man, 'mounted')) face(turn, man, grid.direction(from, first));
  }
  if (result === 'across') return note(turn, man, { leaptFrom: levelAt(turn, from) });
  halt(turn, man);
  if (is(man, 'mounted')) (result === 'short' ? unhorse : killHorse)(turn, man);
  harm(turn, man, result === 'short' ? 'stun' : 'wound');
}

export function climb(turn: MedievalTurn, { piece, to }: StepCalled<'climb'>): void {
  const man = turn.piece(piece);
  if (!isUnderWay(turn, man) || !canLand(turn, man, to)) return;
  if (count(man, 'climbsTo') !== to) unmark(turn, man, 'climbing');
  const result = attempt(turn, man, climbRoll(turn, man, to));
  if (result === 'short' || result === 'hurt') harm(turn, man, result === 'short' ? 'stun' : 'wound');
  if (result !== 'up') return;
  const [climbed, levels] = [
    (is(man, 'climbing') ? count(man, 'climbed') : 0) + 1,
    Math.abs(levelAt(turn, to) - levelAt(turn, man.hex)),
  ];
  if (climbed >= levels) {
    spend(turn, man, 0, 1);
    return relocate(turn, man, [to], 'place');
  }
  tell(turn, 'M12.3', 'climbed', { man, climbed, levels });
  setCount(turn, man, 'climbsTo', to);
  setCount(turn, man, 'climbed', climbed);
  mark(turn, man, 'climbing');
}

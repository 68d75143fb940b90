import { text, type HexId, type Manner, type Piece } from '../../../engine';
import { fall } from '../../../mechanics';
import { D6, rollSum } from './dice';
import { effectsOn, type Named } from './effects';
import type { Harm, Result } from './effects/effect';
import { BODY, DEAD_HORSE, HORSE, STATE_RULES, type Alarm, type MedievalPosition, type MedievalTurn } from './game';
import { addThing, entryCost, freeSteps, isEngaged, isFree } from './ground';
import * as men from './men';
import { is, mark, note, setCount, unmark } from './men';
import { nameOf, tell } from './words';

export function face(turn: MedievalTurn, piece: Piece, facing: Piece['facing']): void {
  if (piece.facing !== facing) turn.emit({ kind: 'face', piece: piece.id, facing });
}

export function setStrength(turn: MedievalTurn, piece: Piece, strength: number): void {
  turn.emit({ kind: 'strength', piece: piece.id, strength, was: piece.strength });
}

/** M9.8, M12.3: changing hex ends a kneel and a climb. */
export function relocate(turn: MedievalTurn, man: Piece, path: readonly HexId[], manner: Manner): void {
  if (path.length === 0) return;
  unmark(turn, man, 'kneeling', 'climbing');
  turn.emit({ kind: 'move', pieces: [man.id], path, manner });
}

export function inFormation(man: Piece): boolean {
  return is(man, 'shield-wall') || is(man, 'spear-wall');
}

export function breakRanks(turn: MedievalTurn, man: Piece): void {
  if (is(man, 'spear-wall')) face(turn, man, null);
  unmark(turn, man, 'shield-wall', 'spear-wall');
}

/** M10.1, M17.2, M17.3: he leaves his wall, if he is in one, and the log says why. */
export function dropOut(turn: MedievalTurn, man: Piece, cause: 'unfit' | 'alone' | 'unled' | 'reformed'): void {
  if (!inFormation(man)) return;
  const wall = is(man, 'shield-wall') ? 'shield-wall' : 'spear-wall';
  const rule = cause === 'unled' ? 'M17.3' : STATE_RULES[wall];
  if (men.onField(man)) tell(turn, rule, `left.${wall}`, { man, cause: text(`left.${cause}`) });
  breakRanks(turn, man);
}

/** M16.1 */
export function fallBack(turn: MedievalTurn, man: Piece): void {
  const { fellBack } = turn.vars.thisTurn;
  if (men.kitOf(turn, man).quality !== 'irregular' || fellBack.includes(man.id)) return;
  tell(turn, 'M16.1', 'fellBack', { man });
  fellBack.push(man.id);
}

/** M4.4: whoever stops in an occupied hex goes back to the last free one. */
export function standClear(turn: MedievalTurn, man: Piece): void {
  if (!men.onField(man) || isFree(turn, man.hex, man)) return;
  const { grid } = turn.map;
  const refuge = men.doneBy(turn, man).refuge ?? man.hex;
  const fits = (hex: HexId): boolean => isFree(turn, hex) && entryCost(turn, man, hex) < Infinity;
  // Someone may have fled into it meanwhile.
  const nearby = (): HexId[] => grid.hexes.toSorted((a, b) => grid.distance(refuge, a) - grid.distance(refuge, b));
  const hex = fits(refuge) ? refuge : nearby().find(fits);
  if (hex === undefined) return;
  tell(turn, 'M4.4', 'stoodClear', { man, to: { hex } });
  relocate(turn, man, [hex], 'retreat');
}

/** Ends a man's move where he is. */
export function halt(turn: MedievalTurn, man: Piece): void {
  note(turn, man, { halted: true, stopped: true });
  standClear(turn, man);
}

/** M15.4: calls for a morale check, to be made once the blow has been dealt with. */
export function alarm(turn: MedievalTurn, man: Piece, cause: Alarm): void {
  const { alarms } = turn.vars;
  if (men.isActive(man) && !alarms.some(({ piece }) => piece === man.id)) alarms.push({ piece: man.id, cause });
}

/** M15.4: a loss shakes friends within 3, and a leader's within 6. */
export function dismay(turn: MedievalTurn, lost: Piece): void {
  const leads = men.kitOf(turn, lost).grade !== undefined;
  for (const friend of men.menNear(turn, lost.side, lost.hex, leads ? 6 : 3)) {
    if (friend !== lost) alarm(turn, friend, leads ? 'leaderLost' : 'friendLost');
  }
}

/** M16.4 */
export function loseDuel(turn: MedievalTurn, loser: Piece): void {
  const winner = men.rivalOf(turn, loser);
  if (!winner) return;
  for (const man of [loser, winner]) unmark(turn, man, 'duelling');
  tell(turn, 'M16.4', 'duel.won', { man: winner, target: loser });
  if (men.has(turn, winner, 'honourable')) setCount(turn, winner, 'duelsWon', men.count(winner, 'duelsWon') + 1);
}

function leaveSaddle(turn: MedievalTurn, rider: Piece): void {
  unmark(turn, rider, 'mounted', 'horse-wounded');
  face(turn, rider, null);
}

/** M2.5: the horse stays behind, as a piece of its own. */
export function partFromHorse(turn: MedievalTurn, rider: Piece): Piece {
  const strength = is(rider, 'horse-wounded') ? men.WOUNDED : men.HEALTHY;
  const horse = addThing(turn, HORSE, rider.hex, { strength, facing: rider.facing });
  leaveSaddle(turn, rider);
  return horse;
}

/** M2.6 */
export function unhorse(turn: MedievalTurn, rider: Piece): void {
  if (is(rider, 'mounted')) turn.next({ kind: 'thrown', piece: rider.id, horse: partFromHorse(turn, rider).id });
}

export function killHorse(turn: MedievalTurn, rider: Piece): void {
  tell(turn, 'M2.5', 'horse.killed', { man: rider });
  addThing(turn, DEAD_HORSE, rider.hex);
  leaveSaddle(turn, rider);
}

/** M9.5 */
function woundHorse(turn: MedievalTurn, rider: Piece): void {
  if (is(rider, 'horse-wounded')) return killHorse(turn, rider);
  tell(turn, 'M9.5', 'horse.wounded', { man: rider });
  mark(turn, rider, 'horse-wounded');
  unhorse(turn, rider);
}

/** M4.5, M6.6: the body stays, and so does the horse. */
function kill(turn: MedievalTurn, man: Piece, key = 'harm.killed'): void {
  tell(turn, 'M2.2', key, { man });
  loseDuel(turn, man);
  dismay(turn, man);
  const { hex } = man;
  addThing(turn, BODY, hex);
  if (is(man, 'mounted')) partFromHorse(turn, man);
  fall(turn, man);
}

/** M2.3, M9.2: he sleeps through `recoveries` of his side's, or wakes at the first that he may if it is 0. */
function stun(turn: MedievalTurn, man: Piece, recoveries: number): void {
  setCount(turn, man, 'stunnedOn', turn.board.turn.number);
  setCount(turn, man, 'sleeps', recoveries);
  unmark(turn, man, 'kneeling');
  mark(turn, man, 'stunned');
  loseDuel(turn, man);
  unhorse(turn, man);
}

/** M9.2 */
export function knockOut(turn: MedievalTurn, man: Piece): void {
  const rounds = rollSum(turn, 'sleep', 'M9.2', man, 1, D6);
  tell(turn, 'M9.2', 'harm.knockedOut', { man, count: rounds });
  stun(turn, man, rounds);
}

/** How harm is dealt: a missile comes `from` a hex, and a knock-out only ever `stuns`. */
export interface Blow {
  from?: HexId | null;
  stuns?: true;
}

/** M2.2: one more wound or stun will kill him. */
export function isFrail(man: Piece): boolean {
  return men.isWounded(man) || is(man, 'stunned');
}

/** M6.7: the hexes that he could recoil to. */
export function recoilsOf(at: MedievalPosition, man: Piece, { from = null }: Blow): HexId[] {
  const gap = (hex: HexId): number => (from === null ? 0 : at.map.grid.distance(from, hex));
  return freeSteps(at, man).filter((hex) => !isEngaged(at, man, hex) && gap(hex) >= gap(man.hex));
}

/** M18.3, M18.7, M18.8: the temperament that changes some harm to him, if he has one. */
export function temperOf(at: MedievalPosition, man: Piece, dealt: Harm): Named | undefined {
  return effectsOn(at, { me: man }, 'suffers').find(({ suffers }) => suffers?.[dealt] !== undefined);
}

/** M2.2 */
const HARMS: Record<Harm, (turn: MedievalTurn, man: Piece, blow: Blow) => void> = {
  kill: (turn, man) => kill(turn, man),
  wound(turn, man) {
    if (isFrail(man)) return kill(turn, man, 'harm.finished');
    tell(turn, 'M2.1', 'harm.wounded', { man });
    setStrength(turn, man, men.WOUNDED);
  },
  stun(turn, man) {
    if (isFrail(man)) return kill(turn, man, 'harm.finished');
    tell(turn, 'M2.3', 'harm.stunned', { man });
    stun(turn, man, 0);
  },
  'knock-out': knockOut,
  prone(turn, man) {
    tell(turn, 'M11.3', 'harm.prone', { man });
    unmark(turn, man, 'kneeling');
    mark(turn, man, 'prone');
    unhorse(turn, man);
  },
  recoil(turn, man, { from = null, stuns }) {
    if (is(man, 'stunned')) return stuns ? knockOut(turn, man) : kill(turn, man, 'harm.trampled');
    turn.next({ kind: 'recoil', piece: man.id, from, ...(stuns && { stuns }) });
  },
};

/** Deals harm to a man, as his temperament lets it (M18.3, M18.7 to M18.9). */
export function harm(turn: MedievalTurn, man: Piece, dealt: Harm, blow: Blow = {}): void {
  if (!men.onField(man)) return;
  const temper = temperOf(turn, man, dealt);
  const taken = temper ? temper.suffers![dealt] : dealt;
  if (temper) {
    const words = { man, name: nameOf(temper.name), dealt: text(`harm.${dealt}`) };
    tell(
      turn,
      temper.rule,
      taken ? 'harm.softened' : 'harm.ignored',
      taken ? { ...words, taken: text(`harm.${taken}`) } : words,
    );
  }
  if (!taken) return;
  unmark(turn, man, 'climbing');
  HARMS[taken](turn, man, blow);
  if (taken === 'prone' || !men.onField(man) || !men.has(turn, man, 'frenzy') || is(man, 'frenzied')) return;
  tell(turn, 'M18.7', 'frenzied', { man });
  mark(turn, man, 'frenzied');
}

/** M6.6: whom a result falls on, what it does to the lead's horse, and what to the man. */
interface Outcome {
  on: 'attackers' | 'defenders';
  horse?: (turn: MedievalTurn, rider: Piece) => void;
  harm?: Harm;
}

export const OUTCOMES: Record<Result, Outcome | undefined> = {
  '–': undefined,
  AR: { on: 'attackers', harm: 'recoil' },
  AW: { on: 'attackers', harm: 'wound' },
  AP: { on: 'attackers', harm: 'prone' },
  held: { on: 'defenders' },
  DR: { on: 'defenders', harm: 'recoil' },
  DP: { on: 'defenders', harm: 'prone' },
  DS: { on: 'defenders', harm: 'stun' },
  DW: { on: 'defenders', harm: 'wound' },
  DK: { on: 'defenders', harm: 'kill' },
  KO: { on: 'defenders', harm: 'knock-out' },
  HS: { on: 'defenders', horse: killHorse, harm: 'stun' },
  HW: { on: 'defenders', horse: killHorse, harm: 'wound' },
  HKO: { on: 'defenders', horse: killHorse, harm: 'knock-out' },
  U1: { on: 'defenders', horse: woundHorse },
  U2: { on: 'defenders', horse: woundHorse, harm: 'wound' },
};

/** M6.2, M6.7: a recoil moves all the losers, and anything else falls on the first, their lead. */
export function suffer(turn: MedievalTurn, losers: readonly Piece[], result: Result, blow: Blow = {}): void {
  const { horse, harm: dealt } = OUTCOMES[result] ?? {};
  const [lead] = losers;
  if (!lead) return;
  if (horse && is(lead, 'mounted')) horse(turn, lead);
  if (!dealt) return horse ? undefined : tell(turn, 'M4.7', 'held', { man: lead });
  for (const man of dealt === 'recoil' ? losers.toSorted((a, b) => a.id - b.id) : [lead]) harm(turn, man, dealt, blow);
}

import { text, type Piece, type RuleId } from '../../../../engine';
import { moraleLookup, needed, outcomes, PASS, reasonFor, sumOf } from '../../../../mechanics';
import { faithfulOf, faithReaches, inCommand, isDrilled, radiusOf, serving } from '../command';
import { rollOf } from '../dice';
import type { Asking, MedievalPosition, MedievalTurn, StepCalled, Test } from '../game';
import { neighboursOf } from '../ground';
import { breakRanks, dismay, dropOut, inFormation, loseDuel, alarm } from '../harm';
import * as men from '../men';
import { has, is, isActive, mark, unmark } from '../men';
import { chanceOf, heartOf, routValues, stressOn, testOf } from '../stress';
import { judge } from '../upkeep';
import { button, tell, tellAll, why } from '../words';

function flee(turn: MedievalTurn, man: Piece): void {
  loseDuel(turn, man);
  dropOut(turn, man, 'unfit');
  turn.next({ kind: 'flee', piece: man.id });
}

/** M15.9 */
function rout(turn: MedievalTurn, man: Piece): void {
  tell(turn, 'M15.9', 'routed', { man });
  unmark(turn, man, 'panic');
  mark(turn, man, 'rout');
  dismay(turn, man);
  flee(turn, man);
}

/** M15.7, M15.8, M18.1 */
function panic(turn: MedievalTurn, man: Piece): void {
  if (is(man, 'panic') && !has(turn, man, 'undaunted')) return rout(turn, man);
  tell(turn, 'M15.8', 'panicked', { man });
  mark(turn, man, 'panic');
  if (men.kitOf(turn, man).grade) dismay(turn, man);
  flee(turn, man);
}

/** M15.10: the shaken within a leader's radius. */
export function ralliedBy(at: MedievalPosition, leader: Piece): Piece[] {
  return men.menNear(at, leader.side, leader.hex, radiusOf(at, leader)).filter(men.isShaken);
}

type Sequel = (turn: MedievalTurn, man: Piece) => void;

/** What hangs on each kind of test. M15.6: only a check brings panic. */
const TESTS: Record<Test, { rule: RuleId; passed?: Sequel; failed?: Sequel }> = {
  check: { rule: 'M15.7', failed: panic },
  rally: {
    rule: 'M15.10',
    passed(turn, leader) {
      for (const man of ralliedBy(turn, leader)) {
        tell(turn, 'M15.10', 'rallied', { man });
        unmark(turn, man, 'panic', 'rout');
      }
    },
  },
  'counter-charge': { rule: 'M17.1', passed: (turn, man) => mark(turn, man, 'braced') },
  order: { rule: 'M17.3', failed: breakRanks },
  fear: { rule: 'M18.6', failed: (turn, man) => men.note(turn, man, { balked: true }) },
};

function passes(turn: MedievalTurn, man: Piece, kind: Test): boolean {
  const test = testOf(turn, man, kind);
  tellAll(turn, () => test.working());
  const result = turn.roll(rollOf(`test.${kind}`, TESTS[kind].rule, man, outcomes(test)))[0]!;
  turn.explain?.(
    why(TESTS[kind].rule, `test.${kind}.${result}`, { man, needed: needed(test) }),
    moraleLookup(text('table.morale'), test, result),
  );
  return result === PASS;
}

export function test(turn: MedievalTurn, step: StepCalled<'test'>): void {
  const man = turn.piece(step.piece);
  if (!isActive(man)) return;
  const fanatic = has(turn, man, 'fanatic');
  if (fanatic) tell(turn, 'M18.3', 'fanatic', { man });
  if (fanatic || passes(turn, man, step.test)) TESTS[step.test].passed?.(turn, man);
  else turn.next({ ...step, kind: 'retest' });
}

/** M15.3, M18.4: the musicians, and then the faithful, who could hearten a man. */
function hearteners(at: MedievalPosition, man: Piece): Piece[] {
  const faithful = faithfulOf(at, man.side).filter((it) => isActive(it) && faithReaches(at, it, man));
  return [...new Set([...serving(at, man, 'musician'), ...faithful])].filter(
    ({ id }) => !at.vars.inspired.includes(id),
  );
}

/** M15.3, M18.4: one more roll, once a round from each musician or man of faith. */
export const retest: Asking<'retest'> = {
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => ({ ...why('M15.3', 'ask.retest', { man: at.piece(piece) }), routine: 'retest' }),
  assumes: text('assume.retest'),
  choices: (at, { piece }) => [
    ...hearteners(at, at.piece(piece)).map(({ id }) => ({ kind: 'retest', piece: id })),
    { kind: 'accept' },
  ],
  offer(at, step, { piece }) {
    if (piece === undefined) return button('do.accept', {}, { standing: 'never' });
    const [man, helper] = [at.piece(step.piece), at.piece(piece)];
    const words = { helper, chance: chanceOf(at, man, step.test) };
    return button('do.retest', words, helper === hearteners(at, man)[0] ? { main: true, standing: 'always' } : {});
  },
  answer(turn, step, { piece }) {
    const [man, { passed, failed }] = [turn.piece(step.piece), TESTS[step.test]];
    if (piece === undefined) return failed?.(turn, man);
    const helper = turn.piece(piece);
    tell(turn, serving(turn, man, 'musician').includes(helper) ? 'M15.3' : 'M18.4', 'heartened', { helper, man });
    turn.vars.inspired.push(piece);
    (passes(turn, man, step.test) ? passed : failed)?.(turn, man);
  },
};

/** M15.7: the rout count, without dice. M18.1: the undaunted skip it. */
function breaks(turn: MedievalTurn, man: Piece): boolean {
  if (has(turn, man, 'undaunted')) return false;
  const [counted, heart] = [[...stressOn(turn, man), ...routValues(turn, man)], heartOf(turn, man, 'check')];
  const [total, morale] = [sumOf(counted), men.kitOf(turn, man).morale + sumOf(heart)];
  if (total <= morale) return false;
  tellAll(turn, () => [...[...heart, ...counted].map(reasonFor), why('M15.7', 'routCount', { man, total, morale })]);
  return true;
}

/** M15.4: makes the checks that are waiting, lowest id first, and nobody's twice in a phase. */
export function steady(turn: MedievalTurn, step: StepCalled<'steady'>): void {
  const { alarms, thisPhase } = turn.vars;
  const next = alarms.sort((a, b) => a.piece - b.piece).shift();
  if (!next) return judge(turn);
  const man = turn.piece(next.piece);
  if (isActive(man) && !thisPhase.checked.includes(man.id)) {
    thisPhase.checked.push(man.id);
    tell(turn, 'M15.4', `alarm.${next.cause}`, { man });
    if (breaks(turn, man)) rout(turn, man);
    else turn.next({ kind: 'test', piece: man.id, test: 'check' });
  }
  turn.next(step);
}

/** M17.3: after a recoil, a disengagement or an advance. */
export function keepOrder(turn: MedievalTurn, { piece }: StepCalled<'keepOrder'>): void {
  const man = turn.piece(piece);
  if (!men.onField(man) || !inFormation(man)) return;
  const formation = is(man, 'shield-wall') ? 'shield-wall' : 'spear-wall';
  const touches = neighboursOf(turn, man.hex).some((other) => other.side === man.side && is(other, formation));
  if (touches && isDrilled(turn, man)) return turn.next({ kind: 'test', piece, test: 'order' });
  dropOut(turn, man, touches ? 'unled' : 'alone');
}

/** M7.2: a charge that arrives shakes its target (M15.4, M16.3, M18.6), who may then brace himself. */
export function contact(turn: MedievalTurn, step: StepCalled<'contact'>): void {
  const [man, target] = [turn.piece(step.piece), turn.piece(step.target)];
  if (men.doneBy(turn, man).halted || !men.isFit(man)) return tell(turn, 'M7.2', 'charge.failed', { man });
  if (!men.onField(target) || men.apart(turn, man, target) > 1)
    return tell(turn, 'M7.2', 'charge.gone', { man, target });
  men.note(turn, man, { charged: target.id });
  mark(turn, man, 'charging');
  const ridesDown = is(man, 'mounted') && !is(target, 'mounted');
  if (ridesDown || men.kitOf(turn, man).quality === 'undisciplined' || has(turn, man, 'fear'))
    alarm(turn, target, 'charged');
  turn.next({ kind: 'steady' }, { ...step, kind: 'brace' });
}

/** M17.1. A failure costs nothing, so whoever may try does. */
export function brace(turn: MedievalTurn, step: StepCalled<'brace'>): void {
  const [charger, man] = [turn.piece(step.piece), turn.piece(step.target)];
  if (!men.isFit(man) || is(man, 'braced') || !men.onField(charger) || men.apart(turn, charger, man) > 1) return;
  const armed = has(turn, man, 'polearm') || has(turn, man, 'pike');
  if (armed && (men.isElite(turn, man) || inCommand(turn, man))) {
    turn.next({ kind: 'test', piece: man.id, test: 'counter-charge' });
  }
}

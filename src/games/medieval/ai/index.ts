import { enemyOf, specialScore, type Evaluator, type SideId } from '../../../engine';
import { FIRE, type Medieval, type MedievalPosition, type Step } from '../rules/game';
import { structureAt, thingAt, worksOf } from '../rules/ground';
import { fieldedOf, is, isWounded, kitOf } from '../rules/men';
import { COSTS, HORSE, pointOf, worthOf } from './blows';
import { fightersOf, type Fighter } from './fighter';
import { plan, scoreChoices } from './score-choices';
import { describe } from './sketch';
import { gait } from './ways';
import weights from './weights.json';

/** M1.6: a point of the score. */
const POINT = 0.7;

/** M1.6: objectives won, and those on their way down. */
function objectivesWorth(at: MedievalPosition, side: SideId): number {
  let worth = POINT * specialScore(at.board, side);
  for (const { hex, goal, points } of at.survey.objectives[side]!) {
    const structure = goal === 'destroy' ? structureAt(at, hex) : undefined;
    if (at.board.hexes[hex]?.owner === side || (structure && thingAt(at, hex, FIRE))) worth += POINT * points;
    else if (structure) worth += 0.4 * points * (1 - structure.strength / worksOf(at, structure).points);
  }
  return worth * pointOf(at);
}

/** The share of a man's worth that he loses while he panics, and while he is routed. */
const [PANIC, ROUT] = [0.3, 0.6];

function bandWorth(at: MedievalPosition, side: SideId): number {
  let worth = objectivesWorth(at, side);
  for (const man of fieldedOf(at, side)) {
    if (is(man, 'captive')) continue;
    const body = 1 - (isWounded(man) ? COSTS.wound : 0) - (is(man, 'stunned') ? COSTS.stun : 0);
    const heart = 1 - (is(man, 'rout') ? ROUT : is(man, 'panic') ? PANIC : 0);
    worth += worthOf(at, man) * body * heart + (is(man, 'mounted') ? HORSE : 0);
  }
  return worth;
}

function of(at: MedievalPosition, side: SideId): number {
  return bandWorth(at, side) - bandWorth(at, enemyOf(side));
}

/** Once all have moved, the last shots and the blows of Melee are reckoned from the tables. */
function foresee(at: MedievalPosition, step: Step, side: SideId): number | undefined {
  const moved = step.kind === 'resume' && ['lastShots', 'rally', 'melee'].includes(step.phase);
  return moved && at.vars.alarms.length === 0 ? of(at, side) : undefined;
}

/** Two bands are seldom even, so what they are counts, and not only how that has changed. */
function features(at: MedievalPosition, side: SideId): number[] {
  const steady = fightersOf(at, side).filter(({ man }) => !is(man, 'rout') && !is(man, 'panic'));
  const total = (figure: (fighter: Fighter) => number): number => steady.reduce((sum, it) => sum + figure(it), 0);
  const shots = total(({ man }) => (kitOf(at, man).missile ? 1 / (isWounded(man) ? 2 : 1) : 0));
  const exposed = total(({ man }) => (isWounded(man) || is(man, 'stunned') ? kitOf(at, man).worth : 0));
  const goal = at.scenario.sides[enemyOf(side)]!.points ?? total(({ man }) => kitOf(at, man).worth) + 1;
  return [
    Math.log(5 + total(({ att, def }) => Math.sqrt(att * def))),
    Math.log(1 + shots),
    Math.log(1 + steady.length),
    Math.min(1, exposed / goal),
  ];
}

/** With more pieces than this, testing every shot would take too long. */
const MOST_TESTED = 100;

/** M3.3, M5.1, M5.2: the net knows what the initiative or a shot does to the battle, unless it is a siege. The scores do not. */
function testedFor({ board, survey }: MedievalPosition, step: Step): number | undefined {
  if (board.pieces.length > MOST_TESTED || survey.forts.some((fort) => fort.size > 0)) return undefined;
  const shoots = step.kind === 'orders' && (step.phase === 'fire' || step.phase === 'lastShots');
  return shoots || step.kind === 'intercept' || step.kind === 'firstPlayer' ? 0 : undefined;
}

export const value: Evaluator<Medieval> = {
  weights,
  features,
  of,
  describe,
  foresee,
  isMove: (step) => step.kind === 'orders' && (step.phase === 'charge' || step.phase === 'move'),
  testedFor,
  scoreChoices,
  plan,
  point: POINT,
  gait,
  rests: ['resume'],
  horizon: () => 1,
  doubt: 0.1,
  effort: { orders: 0.25 },
};

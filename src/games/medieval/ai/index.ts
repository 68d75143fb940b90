import { enemyOf, specialScore, type Evaluator, type SideId } from '../../../engine';
import { FIRE, type Medieval, type MedievalPosition, type Step } from '../rules/game';
import { structureAt, thingAt, worksOf } from '../rules/ground';
import { is, isWounded, kitOf } from '../rules/men';
import { fireOf } from './archery';
import { HORSE, pointOf, worthOf } from './blows';
import { fightersOf, type Fighter } from './fighter';
import { blowsGain, strikersOf } from './gangs';
import { scoreChoices } from './score-choices';
import { Outlook } from './standing';
import { guesses } from './tuning';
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

/** The shares of a man's worth that his states cost in the turns that follow. */
const LOST = { wounded: 0.33, stunned: 0.38, panic: 0.42, rout: 0.6 };

/** A side's men as they are, and where they stand. `eager` counts how well placed they are to do their work. */
function armyWorth(at: MedievalPosition, side: SideId, next: SideId, eager: boolean): number {
  // Whoever moves next shoots and strikes first, and can step out of harm's way.
  const [shots, fear] = side === next ? [0.7, 0.75] : [0.35, 1];
  let worth = 0;
  for (const fighter of fightersOf(at, side)) {
    const { man } = fighter;
    let left = isWounded(man) ? 1 - LOST.wounded : 1;
    for (const state of ['stunned', 'panic', 'rout'] as const) if (is(man, state)) left *= 1 - LOST[state];
    const outlook = new Outlook(at, man, false);
    worth += worthOf(at, man) * left + (fighter.rides ? HORSE : 0) + shots * fireOf(at, fighter);
    worth -= fear * outlook.blowsFeared(man.hex, is(man, 'kneeling'));
    if (eager) worth += outlook.footing(man.hex);
  }
  return worth;
}

function standing(at: MedievalPosition, side: SideId, next: SideId): number {
  const men = armyWorth(at, side, next, true) - armyWorth(at, enemyOf(side), next, false);
  return men + objectivesWorth(at, side) - objectivesWorth(at, enemyOf(side));
}

/** Once all have moved, the blows of Melee are reckoned from the table. */
function foresee(at: MedievalPosition, step: Step, side: SideId): number | undefined {
  if (step.kind !== 'resume' || step.phase !== 'melee' || at.vars.alarms.length > 0) return undefined;
  const mover = at.board.turn.side;
  return standing(at, side, enemyOf(mover)) + (side === mover ? 1 : -1) * blowsGain(at, strikersOf(at, mover));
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

export const value: Evaluator<Medieval> = {
  guesses,
  weights,
  features,
  of: (at, side) => standing(at, side, at.board.turn.side),
  foresee,
  scoreChoices,
  point: POINT,
  gait,
  rests: ['startPhase'],
  horizon: () => 1,
  doubt: 0.1,
  effort: { orders: 0.85 },
};

import { enemyOf, specialScore, type Evaluator, type SideId } from '../../../engine';
import { FIRE, type Medieval, type MedievalPosition } from '../rules/game';
import { structureAt, thingAt, worksOf } from '../rules/ground';
import { is, isWounded, kitOf } from '../rules/men';
import { HORSE, STUN, worthOf, WOUND, type Fighter } from './blows';
import { scoreChoices } from './score-choices';
import { fightersOf, Outlook } from './standing';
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
  return worth;
}

/** A side's men as they are, and where they stand. `eager` counts how well placed they are to do their work. */
function armyWorth(at: MedievalPosition, army: Fighter[], foes: Fighter[], eager: boolean): number {
  let worth = 0;
  for (const { man } of army) {
    const harmed = (isWounded(man) ? WOUND : 0) + (is(man, 'stunned') ? STUN : 0);
    const shaken = is(man, 'rout') ? 0.4 : is(man, 'panic') ? 0.8 : 1;
    const outlook = new Outlook(at, man, army, foes);
    worth += worthOf(at, man) * (1 - harmed) * shaken + (is(man, 'mounted') ? HORSE : 0);
    // Whoever moves next strikes first, and can step out of harm's way.
    worth -= outlook.danger(man.hex) * (at.board.turn.side === man.side ? 0.4 : 1);
    if (eager) worth += outlook.footing(man.hex);
  }
  return worth;
}

function of(at: MedievalPosition, side: SideId): number {
  const [ours, theirs] = [fightersOf(at, side), fightersOf(at, enemyOf(side))];
  const men = armyWorth(at, ours, theirs, true) - armyWorth(at, theirs, ours, false);
  return men + objectivesWorth(at, side) - objectivesWorth(at, enemyOf(side));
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
  weights,
  features,
  of,
  scoreChoices,
  point: POINT,
  gait,
  rests: ['startPhase'],
  horizon: () => 1,
};

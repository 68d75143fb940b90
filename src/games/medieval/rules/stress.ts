import type { Piece, Reason } from '../../../engine';
import { applying, outcomes, PASS, reasonFor, type Modifier, type MoraleTest } from '../../../mechanics';
import { officersOf, serving, staffOf } from './command';
import { term, terms } from './effects';
import type { MedievalPosition, Test } from './game';
import { groundIs } from './ground';
import { perMuster } from './memo';
import { armyOf, count, foesNear, has, is, isActive, isDead, isWounded, kitOf, menNear, onField } from './men';
import type { Stress } from './tables/men';
import { why } from './words';

/** Those within so many hexes of a man. The dead lie where they fell. */
function near(at: MedievalPosition, man: Piece, others: readonly Piece[], hexes: number): Piece[] {
  return others.filter((other) => {
    if (!onField(other) && !isDead(other)) return false;
    return at.map.grid.distance(man.hex, onField(other) ? other.hex : count(other, 'fellAt')) <= hexes;
  });
}

const deadOf = perMuster((at, side) => armyOf(at, side).filter(isDead));

function lostLeaders(at: MedievalPosition, man: Piece): Piece[] {
  const lost = officersOf(at, man.side).filter((it) => isDead(it) || is(it, 'rout'));
  return near(at, man, lost, 6).filter((leader) => leader !== man);
}

/** M15.5 */
export function stressOn(at: MedievalPosition, man: Piece): Modifier[] {
  const [friends, foes] = [menNear(at, man.side, man.hex, 3), foesNear(at, man, 3)];
  const [ours, theirs] = [friends.filter(isActive).length, foes.filter(isActive).length];
  const inFort = at.survey.forts[man.side]!.has(man.hex);
  const sheltered = at.map.grid.around(man.hex).some((hex) => groundIs(at, hex, 'shelter'));
  const others = friends.filter((friend) => friend !== man);
  const times: Record<Stress, number | boolean | undefined> = {
    friendsOutnumber: theirs > 0 && ours > theirs,
    enemiesOutnumber: theirs > ours,
    obstacle: !inFort && (sheltered || groundIs(at, man.hex, 'obstacle')),
    fort: inFort,
    enemyRouted: foes.filter((foe) => is(foe, 'rout')).length,
    enemyPanicking: foes.filter((foe) => is(foe, 'panic')).length,
    friendRouted: others.filter((friend) => is(friend, 'rout')).length,
    friendPanicking: others.filter((friend) => is(friend, 'panic')).length,
    night: at.rules.night ?? at.scenario.night,
    wounded: isWounded(man),
    loss: near(at, man, deadOf(at, man.side), 2).length,
    leaderLost: lostLeaders(at, man).filter(isDead).length,
  };
  return (Object.keys(times) as Stress[])
    .filter((cause) => times[cause] && at.rules.stress[cause] !== 0)
    .map((cause) => term(`stress.${cause}`, 'M15.5', Number(times[cause]) * at.rules.stress[cause], 'term.stress'));
}

/** M15.7: what lost leaders add to the rout count. */
export function routValues(at: MedievalPosition, man: Piece): Modifier[] {
  return lostLeaders(at, man).map((leader) => {
    const grade = kitOf(at, leader).grade!;
    return term(grade, 'M15.1', at.rules.grades[grade].rout, 'term.rout');
  });
}

/** What raises a man's Morale: a standard (M15.3), duels won (M16.4) and, for a rally, his staff (M16.5). */
export function heartOf(at: MedievalPosition, man: Piece, test: Test): Modifier[] {
  return applying(
    serving(at, man, 'standard-bearer').length > 0 && term('standard-bearer', 'M15.3', 2, 'term.morale'),
    term('honourable', 'M16.4', count(man, 'duelsWon'), 'term.morale'),
    test === 'rally' && staffOf(at, man) > 0 && term('staff', 'M16.5', 1, 'term.morale'),
  );
}

/** M15.6: the test, with its working. Stress is added to the roll, which is to say taken from Morale. */
export function testOf(at: MedievalPosition, man: Piece, test: Test): MoraleTest<'fail'> & { working(): Reason[] } {
  const { morale } = kitOf(at, man);
  const heart = heartOf(at, man, test);
  const burdens = [...stressOn(at, man), ...terms(at, { me: man }, 'moraleRoll', {})];
  const modifiers = [...heart, ...burdens.map((burden) => ({ ...burden, amount: -burden.amount }))];
  const working = (): Reason[] => [why('M15.6', 'morale', { man, morale }), ...[...heart, ...burdens].map(reasonFor)];
  return { faces: 10, morale, modifiers, failures: [[1, 'fail']], working };
}

/** His chance of passing a test, in percent. M18.3: a fanatic always does. */
export function chanceOf(at: MedievalPosition, man: Piece, test: Test): number {
  return has(at, man, 'fanatic') ? 100 : 10 * outcomes(testOf(at, man, test)).filter((it) => it === PASS).length;
}

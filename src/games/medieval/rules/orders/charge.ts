import { NOWHERE, pathOf, turned, who, type HexId, type Piece, type RuleId } from '../../../../engine';
import { reckon, oddsName } from '../clash';
import { restraint } from '../combat';
import { effectsOn, terms } from '../effects';
import type { MedievalPosition } from '../game';
import { inReach, isEngaged, isFree, stepCost } from '../ground';
import { inFormation } from '../harm';
import { apart, foesOf, is, isFit, isIdle, note, scruple } from '../men';
import { any, type Deeds } from '../options';
import { allWays, turningCost, type Way } from '../routes';
import { foesSeenBy, sees } from '../sight';
import { setOff } from '../steps/walk';
import { mvtOf } from '../values';
import { oddsTag, phrase, tell, why } from '../words';
import { riskOf } from './movement';

interface Charge {
  target: Piece;
  way: Way;
  /** It is the only way to that target. */
  sole: boolean;
}

/** M7.1: the cheapest of some ways that goes on by two plain steps, straight at the target. */
function runIn(
  at: MedievalPosition,
  man: Piece,
  mp: number,
  approaches: (start: HexId) => readonly Way[],
  target: Piece,
  direction: number,
): Way | undefined {
  const back = (hex: HexId): HexId => (hex === NOWHERE ? NOWHERE : at.map.grid.neighbour(hex, turned(direction, 3)));
  const end = back(target.hex);
  const [before, start] = [back(end), back(back(end))];
  if (start === NOWHERE || at.map.grid.distance(man.hex, start) > mp - 2) return undefined;
  if (!isFree(at, end) || !inReach(at, end, target.hex)) return undefined;
  if (stepCost(at, man, start, before) !== 1 || stepCost(at, man, before, end) !== 1) return undefined;
  const least = is(man, 'mounted') ? 4 : 2;
  const onward = (way: Way, hex: HexId, cost: number): Way => {
    const { risk, facing } = way;
    return { hex, steps: way.steps + 1, cost: way.cost + cost, risk, facing, previous: way };
  };
  const whole = approaches(start)
    .filter((way) => way.steps + 2 >= least)
    .map((way) => onward(onward(way, before, turningCost(way.facing, direction) + 1), end, 1));
  // He neither doubles back nor brushes past his target to come at it from behind.
  const isDirect = (path: HexId[]): boolean =>
    path.every((hex, index) => hex !== man.hex && path.indexOf(hex) === index) &&
    path.slice(0, -1).every((hex) => at.map.grid.distance(hex, target.hex) > 1);
  const sound = whole.filter((way) => way.cost <= mp && isDirect(pathOf(way)));
  return sound.sort((a, b) => a.cost - b.cost)[0];
}

function* chargesAt(at: MedievalPosition, man: Piece, wanted: (foe: Piece) => boolean): Generator<Charge> {
  if (!isFit(man) || !isIdle(at, man) || inFormation(man) || restraint(at, man) || isEngaged(at, man)) return;
  const mp = mvtOf(at, man);
  if (!any(foesSeenBy(at, man, mp + 1))) return;
  const near = foesOf(at, man).filter((foe) => apart(at, man, foe) <= mp + 1);
  // A step is worth trying only if the MP left could still bring him beside someone.
  const allows = (from: Way, to: HexId, cost: number): boolean =>
    cost === 1 && near.some((foe) => at.map.grid.distance(to, foe.hex) <= mp - from.cost);
  let ways: Way[] | undefined;
  const approaches = (start: HexId): Way[] =>
    (ways ??= allWays(at, man, { mp: mp - 2, allows })).filter(({ hex }) => hex === start);
  for (const target of near) {
    if (scruple(at, man, target) || !wanted(target) || !sees(at, man.hex, target.hex)) continue;
    const found = [0, 1, 2, 3, 4, 5]
      .map((direction) => runIn(at, man, mp, approaches, target, direction))
      .filter((way) => way !== undefined);
    for (const way of found) yield { target, way, sole: found.length === 1 };
  }
}

/** M16.3, M18.5 */
function compulsoryCharges(at: MedievalPosition, me: Piece): Iterable<Charge> {
  if (effectsOn(at, { me }, 'mustCharge').length === 0) return [];
  return chargesAt(at, me, (foe) => terms(at, { me }, 'mustCharge', { foe }).length > 0);
}

export function mustCharge(at: MedievalPosition, man: Piece): boolean {
  return any(compulsoryCharges(at, man));
}

/** The rule that binds a man who must charge. */
export function chargeRule(at: MedievalPosition, me: Piece): RuleId {
  return effectsOn(at, { me }, 'mustCharge')[0]!.rule;
}

export const charge: Deeds = function* (at, man) {
  for (const { target, way, sole } of mustCharge(at, man)
    ? compulsoryCharges(at, man)
    : chargesAt(at, man, () => true)) {
    const words = { man, target, to: { hex: way.hex } };
    yield {
      action: { kind: 'charge', piece: man.id, target: target.id, hex: way.hex },
      offer() {
        const odds = oddsName(reckon(at, { attackers: [man.id], defenders: [target.id], supporters: [] }, way.hex));
        return {
          label: phrase('do.charge', { ...words, odds }),
          picks: sole ? [who(target)] : [who(target), { hex: way.hex }],
          tags: [{ ...oddsTag(target.hex, odds), pick: 0 }, ...(sole ? [] : [oddsTag(way.hex, odds)])],
          path: [man.hex, ...pathOf(way)],
          tone: 'attack',
          preview: { reasons: [why('M7.2', 'charge.odds', { odds }), ...riskOf(at, man, way)] },
        };
      },
      take(turn) {
        tell(turn, 'M7.1', 'charges', words);
        setOff(turn, man, way);
        note(turn, man, { stopped: true });
        turn.next({ kind: 'contact', piece: man.id, target: target.id });
      },
    };
  }
};

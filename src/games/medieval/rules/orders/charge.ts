import { NOWHERE, pathOf, turned, who, type HexId, type Piece, type RuleId } from '../../../../engine';
import { reckon, oddsName } from '../clash';
import { restraint } from '../combat';
import { effectsOn, terms } from '../effects';
import type { MedievalPosition } from '../game';
import { inReach, isEngaged, isFree, stepCost } from '../ground';
import { inFormation } from '../harm';
import { whileAsked } from '../memo';
import { apart, foesNear, is, isFit, isIdle, note, scruple } from '../men';
import { allWays, turningCost, type Way } from '../routes';
import { sees } from '../sight';
import { setOff } from '../steps/walk';
import { mvtOf } from '../values';
import { oddsTag, phrase, tell, why } from '../words';
import type { Deed, Order } from './deed';
import { riskOf } from './movement';

/** M7.1: the last two steps of a charge, which are plain ones and straight at its target. */
interface RunIn {
  target: Piece;
  direction: number;
  start: HexId;
  before: HexId;
  end: HexId;
}

interface Charge {
  target: Piece;
  way: Way;
}

function runInsAt(at: MedievalPosition, man: Piece, mp: number, target: Piece): RunIn[] {
  const { grid } = at.map;
  const found: RunIn[] = [];
  if (scruple(at, man, target) || !sees(at, man.hex, target.hex)) return found;
  for (let direction = 0; direction < 6; direction++) {
    const back = turned(direction, 3);
    const end = grid.neighbour(target.hex, back);
    const before = end === NOWHERE ? end : grid.neighbour(end, back);
    const start = before === NOWHERE ? before : grid.neighbour(before, back);
    if (start === NOWHERE || grid.distance(man.hex, start) > mp - 2) continue;
    if (!isFree(at, end) || !inReach(at, end, target.hex)) continue;
    if (stepCost(at, man, start, before) === 1 && stepCost(at, man, before, end) === 1)
      found.push({ target, direction, start, before, end });
  }
  return found;
}

/** M7.1: the cheapest of some ways that goes on by a run-in. */
function wayBy(at: MedievalPosition, man: Piece, mp: number, ways: readonly Way[], run: RunIn): Way | undefined {
  const least = is(man, 'mounted') ? 4 : 2;
  const onward = (way: Way, hex: HexId, cost: number): Way => {
    const { risk, facing } = way;
    return { hex, steps: way.steps + 1, cost: way.cost + cost, risk, facing, previous: way };
  };
  // He neither doubles back nor brushes past his target to come at it from behind.
  const isDirect = (path: HexId[]): boolean =>
    path.every((hex, index) => hex !== man.hex && path.indexOf(hex) === index) &&
    path.slice(0, -1).every((hex) => at.map.grid.distance(hex, run.target.hex) > 1);
  let best: Way | undefined;
  for (const way of ways) {
    if (way.hex !== run.start || way.steps + 2 < least) continue;
    const whole = onward(onward(way, run.before, turningCost(way.facing, run.direction) + 1), run.end, 1);
    if (whole.cost <= mp && whole.cost < (best?.cost ?? Infinity) && isDirect(pathOf(whole))) best = whole;
  }
  return best;
}

function mayCharge(at: MedievalPosition, man: Piece): boolean {
  return isFit(man) && isIdle(at, man) && !inFormation(man) && !restraint(at, man) && !isEngaged(at, man);
}

/** The charges by some run-ins that cost no more than so many MP. */
function chargesBy(at: MedievalPosition, man: Piece, runs: readonly RunIn[], mp: number): Charge[] {
  if (runs.length === 0) return [];
  // A step is worth trying only if the MP left could still bring him to a run-in.
  const allows = (from: Way, to: HexId, cost: number): boolean => {
    if (cost === 1)
      for (const { start } of runs) if (at.map.grid.distance(to, start) <= mp - 3 - from.cost) return true;
    return false;
  };
  const ways = allWays(at, man, { mp: mp - 2, allows });
  return runs
    .map((run) => ({ target: run.target, way: wayBy(at, man, mp, ways, run) }))
    .filter((it): it is Charge => it.way !== undefined);
}

/** Whether he can charge any foe who passes a test. */
function canCharge(at: MedievalPosition, man: Piece, counts: (foe: Piece) => boolean): boolean {
  if (!mayCharge(at, man)) return false;
  const mp = mvtOf(at, man);
  const gap = ({ start }: RunIn): number => at.map.grid.distance(man.hex, start);
  const all: RunIn[] = [];
  for (const foe of foesNear(at, man, mp + 1).sort((a, b) => apart(at, man, a) - apart(at, man, b))) {
    const runs = counts(foe) ? runInsAt(at, man, mp, foe) : [];
    if (runs.length === 0) continue;
    // The nearest run-in mostly serves, and the straight way to it is soon found.
    const first = runs.reduce((best, run) => (gap(run) < gap(best) ? run : best));
    if (all.length === 0 && chargesBy(at, man, [first], Math.min(mp, gap(first) + 4)).length > 0) return true;
    all.push(...runs);
  }
  return chargesBy(at, man, all, mp).length > 0;
}

function compels(at: MedievalPosition, me: Piece, foe: Piece): boolean {
  return terms(at, { me }, 'mustCharge', { foe }).length > 0;
}

/** M7.1. M16.3, M18.5: if he must make some of his charges, he may make no other. */
export const chargesOf = whileAsked((at, man: Piece): Charge[] => {
  if (!mayCharge(at, man)) return [];
  const [mp, runs] = [mvtOf(at, man), [] as RunIn[]];
  for (const foe of foesNear(at, man, mp + 1)) runs.push(...runInsAt(at, man, mp, foe));
  const all = chargesBy(at, man, runs, mp);
  const owed = all.filter(({ target }) => compels(at, man, target));
  return owed.length > 0 ? owed : all;
});

export function mustCharge(at: MedievalPosition, me: Piece): boolean {
  return effectsOn(at, { me }, 'mustCharge').length > 0 && canCharge(at, me, (foe) => compels(at, me, foe));
}

/** The rule that binds a man who must charge. */
export function chargeRule(at: MedievalPosition, me: Piece): RuleId {
  return effectsOn(at, { me }, 'mustCharge')[0]!.rule;
}

function chargeBy(at: MedievalPosition, man: Piece, order: Order): Charge {
  return chargesOf(at, man).find(({ target, way }) => target.id === order.target && way.hex === order.hex)!;
}

export const charge: Deed = {
  kinds: ['charge'],
  choices: (at, man) =>
    chargesOf(at, man).map(({ target, way }) => ({
      kind: 'charge',
      piece: man.id,
      target: target.id,
      hex: way.hex,
    })),
  some: (at, man) => canCharge(at, man, () => true),
  offer(at, man, order) {
    const [{ target, way }, { hex }] = [chargeBy(at, man, order), order];
    const ways = chargesOf(at, man).flatMap((other) => (other.target === target ? other.way : []));
    const sole = ways.length === 1;
    const plainest = ways.reduce((best, it) => ((it.risk - best.risk || it.cost - best.cost) < 0 ? it : best));
    const odds = oddsName(reckon(at, { attackers: [man.id], defenders: [target.id], supporters: [] }, hex));
    return {
      label: phrase('do.charge', { man, target, to: { hex }, odds }),
      picks: sole ? [who(target)] : [who(target), { hex }],
      tags: [{ ...oddsTag(target.hex, odds), pick: 0 }, ...(sole ? [] : [oddsTag(hex, odds)])],
      path: [man.hex, ...pathOf(way)],
      tone: 'attack',
      preview: { reasons: [why('M7.2', 'charge.odds', { odds }), ...riskOf(at, man, way)] },
      ...(!sole && way === plainest && { assumed: true }),
    };
  },
  answer(turn, man, order) {
    const { target, way } = chargeBy(turn, man, order);
    tell(turn, 'M7.1', 'charges', { man, target, to: { hex: way.hex } });
    setOff(turn, man, way);
    note(turn, man, { stopped: true });
    turn.next({ kind: 'contact', piece: man.id, target: target.id });
  },
};

import {
  because,
  enemyOf,
  NOWHERE,
  text,
  who,
  type HexId,
  type Piece,
  type PieceId,
  type Question,
} from 'hexfield/game';
import { loseSteps, occupy, travel } from '../effects';
import type { At, Counters, RetreatStep, StepOf } from '../game';
import { pathOf } from '../movement';
import { retreatsOf, type Retreat } from '../retreats';
import { armyOf, labelOf } from '../units';
import { asked } from './asking';

/** A retreat to `NOWHERE` is the end of the units that have no way out. */
type Choice = { kind: 'retreat'; piece: PieceId; to: HexId };

function waiting(at: At, { units }: Pick<RetreatStep, 'units'>): Piece[] {
  return units.map((id) => at.piece(id)).filter(({ hex }) => hex !== NOWHERE);
}

function wayTo(at: At, { hexes, avoid }: RetreatStep, { piece, to }: Choice): Retreat {
  return retreatsOf(at, at.piece(piece), hexes, avoid).find(({ hex }) => hex === to)!;
}

/** C7.6 */
export function isByEnemy({ rules }: At): boolean {
  return rules.retreatBy === 'enemy' && !rules.fog;
}

/** The natural way is the one farthest from the enemy, or the nearest if it is he who chooses. */
function inNaturalOrder(at: At, { side }: Piece, ways: Retreat[]): Retreat[] {
  const foes = ways.length > 1 ? armyOf(at, enemyOf(side)).filter(({ hidden }) => !hidden) : [];
  const danger = (hex: HexId): number =>
    foes.reduce((sum, foe) => sum + 1 / at.map.grid.distance(hex, foe.hex) ** 2, 0);
  const sign = isByEnemy(at) ? -1 : 1;
  return ways
    .map((way) => ({ way, danger: danger(way.hex) }))
    .sort((a, b) => sign * (a.danger - b.danger))
    .map(({ way }) => way);
}

/** C7.1, C7.2, C7.5 */
export const retreat: Question<Counters, RetreatStep, Choice> = {
  side: (at, { side }) => (isByEnemy(at) ? enemyOf(side) : side),
  choices(at, step) {
    const units = waiting(at, step);
    const open = units.flatMap((unit) =>
      inNaturalOrder(at, unit, retreatsOf(at, unit, step.hexes, step.avoid)).map(({ hex }): Choice => ({
        kind: 'retreat',
        piece: unit.id,
        to: hex,
      })),
    );
    return open.length > 0 || !units[0] ? open : [{ kind: 'retreat', piece: units[0].id, to: NOWHERE }];
  },
  answer(turn, step, choice) {
    const unit = turn.piece(choice.piece);
    const others = { ...step, units: step.units.filter((id) => id !== unit.id) };
    if (choice.to === NOWHERE) {
      turn.explain?.(because('C7.1', 'log.trapped', { unit: who(unit) }));
      loseSteps(turn, unit, unit.strength, 'C7.1');
      return turn.next(others);
    }
    const [way, from] = [wayTo(turn, step, choice), unit.hex];
    const values = { unit: who(unit), from: { hex: from }, to: { hex: way.hex } };
    turn.explain?.(step.avoid ? because('C7.5', 'log.displaced', values) : because('C7.1', 'log.retreated', values));
    travel(turn, [unit], pathOf(way), 'retreat');
    if (!step.avoid) turn.vars.retreated = [...turn.vars.retreated, unit.id];
    if (way.cost > 0) {
      turn.explain?.(because('C7.2', 'log.throughZone', { unit: who(unit), count: way.cost }));
      loseSteps(turn, unit, way.cost, 'C7.2');
    }
    if (unit.hex !== NOWHERE) occupy(turn, unit.side, unit.hex);
    if (unit.hex !== NOWHERE && way.displaces) {
      const avoid = [...(step.avoid ?? []), from];
      turn.next({ kind: 'retreat', side: step.side, units: [way.displaces.id], hexes: 1, avoid });
    }
    turn.next(others);
  },
  prompt(at, step) {
    const values = { units: waiting(at, step).map(who), count: step.hexes };
    return {
      ...asked(at, step.avoid ? because('C7.5', 'ask.displace', values) : because('C7.1', 'ask.retreat', values)),
      routine: 'retreat',
    };
  },
  offer(at, step, choice) {
    const [{ piece, to }, way] = [choice, wayTo(at, step, choice)];
    const unit = at.piece(piece);
    return {
      label: text('do.retreat', { unit: labelOf(at, unit), to: { hex: to } }),
      picks: waiting(at, step).length > 1 ? [{ piece }, { hex: to }] : [{ hex: to }],
      tone: 'retreat',
      path: [unit.hex, ...pathOf(way)],
      ...(way.cost > 0 && { tags: [{ kind: 'risk', hex: to, text: text('tag.steps', { count: way.cost }) }] }),
    };
  },
  refuse: (at, step) =>
    because('C7.1', waiting(at, step).length > 1 ? 'no.retreatSeveral' : 'no.retreat', { count: step.hexes }),
  assumes: text('assume.retreat'),
};

/** C7.8, C7.9. The natural answer is the one that costs nothing, or else to hold. */
export const stand: Question<Counters, StepOf<'stand'>, { kind: 'hold' | 'yield' }> = {
  side: (_, { side }) => side,
  choices(at, step) {
    const units = waiting(at, step);
    const safe = units.every((unit) => retreatsOf(at, unit, step.hexes)[0]?.cost === 0);
    if (units.length === 0 || (step.price === 0 && !safe)) return [];
    return safe && step.price > 0 ? [{ kind: 'yield' }, { kind: 'hold' }] : [{ kind: 'hold' }, { kind: 'yield' }];
  },
  answer(turn, { side, units, hexes, price }, { kind }) {
    if (kind === 'yield') return turn.next({ kind: 'retreat', side, units, hexes });
    if (price > 0) turn.explain?.(because('C7.8', 'log.held', { units: waiting(turn, { units }).map(who) }));
    turn.next({ kind: 'lose', side, units, owed: price });
  },
  prompt(at, step) {
    const values = { units: waiting(at, step).map(who) };
    return {
      ...asked(at, step.price > 0 ? because('C7.8', 'ask.hold', values) : because('C7.9', 'ask.gunsRetreat', values)),
      routine: 'retreat',
    };
  },
  offer: (_, { price }, { kind }) => ({
    label: text(kind === 'hold' && price === 0 ? 'do.stay' : `do.${kind}`),
    picks: [],
  }),
  assumes: text('assume.stand'),
};

import {
  type HexId,
  because,
  enemyOf,
  NOWHERE,
  text,
  who,
  type Piece,
  type PieceId,
  type Procedure,
  type Question,
} from 'hexfield/game';
import { loseSteps } from '../effects';
import { resultText } from '../facts';
import type { At, Counters, StepOf } from '../game';
import { coverAt, reasonsFor, reckon, resultsTable, rowFor, signed } from '../reckoning';
import { resultOf } from '../survey';
import { faceOf, labelOf, mark, printed, rowOf, stepsOf } from '../units';

type Does<Kind> = Procedure<Counters, StepOf<Kind>>;

export function dieOf(sides: number): { die: string; meanings: number[] } {
  return { die: `d${sides}`, meanings: Array.from({ length: sides }, (_, face) => face + 1) };
}

function standing(at: At, ids: readonly PieceId[]): Piece[] {
  return ids.map((id) => at.piece(id)).filter(({ hex }) => hex !== NOWHERE);
}

function printedDefence(at: At, ids: readonly PieceId[]): number {
  return ids.reduce((sum, id) => sum + printed(at, at.piece(id)).defence, 0);
}

/** C1.4 */
export const test: Does<'test'> = {
  run(turn, { piece }) {
    const unit = turn.piece(piece);
    const list = rowOf(turn, unit).untried!;
    const purpose = text('roll.untried', { unit: who(unit) });
    const [drawn] = turn.roll({
      ...dieOf(list.length),
      count: 1,
      side: unit.side,
      purpose,
      rule: 'C1.4',
      hex: unit.hex,
    });
    const steps = list[drawn! - 1]!.split(' ');
    const strength = Math.max(1, steps.length - (stepsOf(turn, unit).length - unit.strength));
    turn.emit({ kind: 'prop', piece, name: 'steps', value: steps });
    if (strength !== unit.strength) turn.emit({ kind: 'strength', piece, strength, was: unit.strength });
    turn.explain?.(because('C1.4', 'log.tried', { unit: who(unit), factors: faceOf(turn, unit) }));
  },
};

/** C6.4 to C6.7 */
export const roll: Does<'roll'> = {
  run(turn, { fight }) {
    const { side, hexes, lower } = fight;
    const { dice, sides, table, columns } = turn.rules.combat;
    const units = standing(turn, [...fight.attackers, ...fight.bombarding]);
    const found = reckon(turn, units, hexes, true);
    const column = Math.max(0, found.column - lower);
    for (const reason of turn.explain ? reasonsFor(turn, units, hexes, found) : []) turn.explain?.(reason);
    if (lower > 0) turn.explain?.(because('C6.10', 'log.lowered', { column: columns[column]! }));
    const faces = turn.roll({
      ...dieOf(sides),
      count: dice,
      side,
      purpose: text('roll.combat'),
      rule: 'C6.6',
      hex: hexes[0],
    });
    const total = faces.reduce((sum, face) => sum + face, 0);
    const row = rowFor(turn, total + found.modifier);
    const code = table[row]![column]!;
    const sum = found.modifier === 0 ? total : `${total} ${signed(found.modifier)} = ${total + found.modifier}`;
    turn.explain?.(
      because('C6.7', 'log.result', { sum, column: columns[column]!, code, meaning: resultText(turn.rules, code) }),
      resultsTable(turn, column, row),
    );
    const defence = printedDefence(turn, fight.defenders);
    turn.next(
      { kind: 'suffer', fight, part: 'defender', code, defence },
      { kind: 'suffer', fight, part: 'attacker', code, defence },
      { kind: 'endCombat', fight },
    );
  },
};

/** C6.7, C6.9: one side's part of a result. */
export const suffer: Does<'suffer'> = {
  run(turn, { fight, part, code, defence }) {
    const { lose: owed = 0, retreat = 0, disrupted } = resultOf(turn.rules, code)[part] ?? {};
    const side = part === 'attacker' ? fight.side : enemyOf(fight.side);
    const units = part === 'attacker' ? fight.attackers : fight.defenders;
    for (const unit of disrupted ? standing(turn, units) : []) {
      turn.explain?.(because('C6.9', 'log.disrupted', { unit: who(unit) }));
      turn.emit({ kind: 'prop', piece: unit.id, name: 'disruptedIn', value: turn.board.turn.number });
      mark(turn, unit, 'disrupted');
    }
    if (owed === 'match') {
      const lost = defence - printedDefence(turn, fight.defenders);
      if (lost > 0 && units.length > 0) turn.explain?.(because('C6.8', 'log.match', { count: lost }));
      turn.next({ kind: 'lose', side, units, owed: lost, match: true });
    } else if (
      owed === 'all' ||
      (owed > 0 && owed >= standing(turn, units).reduce((sum, unit) => sum + unit.strength, 0))
    ) {
      for (const unit of standing(turn, units)) loseSteps(turn, unit, unit.strength, 'C6.7');
    } else turn.next({ kind: 'lose', side, units, owed });
    if (retreat === 0) return;
    const holds = (hex: HexId): boolean => coverAt(turn, hex, side, []).features.some(({ row }) => row.holds);
    if (part === 'defender' && fight.hexes.every(holds))
      turn.next({ kind: 'stand', side, units, hexes: retreat, price: 1 });
    else turn.next({ kind: 'retreat', side, units, hexes: retreat });
    for (const gun of part === 'attacker' && turn.rules.gunsMayRetreat ? fight.bombarding : [])
      turn.next({ kind: 'stand', side, units: [gun], hexes: retreat, price: 0 });
  },
};

/** C6.8: the attack factors that a unit's next step takes with it. */
export function attackLost(at: At, unit: Piece): number {
  return printed(at, unit).attack - printed(at, unit, unit.strength - 1).attack;
}

/** The natural loss comes first: the least that settles an exchange, or else the cheapest that leaves its unit alive. */
function byCheapness(at: At, { units, owed, match }: StepOf<'lose'>): Piece[] {
  const price = (unit: Piece): number => {
    const lost = attackLost(at, unit);
    if (match) return lost >= owed ? lost : 1000 + lost;
    return (
      (unit.strength > 1 ? 0 : 1000) + lost + printed(at, unit).defence - printed(at, unit, unit.strength - 1).defence
    );
  };
  return standing(at, units).sort((a, b) => price(a) - price(b));
}

/** C6.8 */
export const lose: Question<Counters, StepOf<'lose'>, { kind: 'lose'; piece: PieceId }> = {
  side: (_, { side }) => side,
  choices: (at, step) => (step.owed > 0 ? byCheapness(at, step).map(({ id }) => ({ kind: 'lose', piece: id })) : []),
  answer(turn, step, { piece }) {
    const unit = turn.piece(piece);
    turn.next({ ...step, owed: step.owed - (step.match ? attackLost(turn, unit) : 1) });
    loseSteps(turn, unit, 1, 'C6.8');
  },
  prompt: (_, { owed, match }) => ({
    ...because('C6.8', match ? 'ask.match' : 'ask.lose', { count: owed }),
    routine: 'losses',
  }),
  offer(at, _, { piece }) {
    const unit = at.piece(piece);
    const values = { unit: who(unit), factors: faceOf(at, unit, unit.strength - 1) };
    const label = text(unit.strength > 1 ? 'do.reduce' : 'do.destroy', { unit: labelOf(at, unit) });
    const reasons = [because('C6.8', unit.strength > 1 ? 'why.reduces' : 'why.destroys', values)];
    return { label, picks: [{ piece }], tone: 'attack', preview: { reasons } };
  },
  refuse: () => because('C6.8', 'no.lose'),
  assumes: text('assume.losses'),
};

/** C7.4, C7.7 */
export const endCombat: Does<'endCombat'> = {
  run(turn, { fight: { side, hexes, attackers, from, defenders } }) {
    turn.emit({ kind: 'combatEnd' });
    const emptied = (places: readonly number[]): number[] =>
      [...new Set(places)].filter((hex) => turn.piecesAt(hex).length === 0);
    const stayed = attackers.filter((id, index) => turn.piece(id).hex === from[index]);
    const held = defenders.filter((id) => hexes.includes(turn.piece(id).hex));
    turn.next({ kind: 'advance', side, units: stayed, hexes: emptied(hexes) });
    if (turn.rules.defenderAdvances)
      turn.next({ kind: 'advance', side: enemyOf(side), units: held, hexes: emptied(from) });
    turn.next({ kind: 'settle' });
  },
};

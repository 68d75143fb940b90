import { because, text, who, type Piece, type Reason } from '../../../engine';
import {
  applying,
  moraleLookup,
  needed,
  reasonFor,
  testMorale,
  type Modifier,
  type MoraleTest,
  type PASS,
} from '../../../mechanics';
import type { Aspect } from './facing';
import type { NapoleonicPosition, NapoleonicTurn } from './game';
import { armOf, attachedTo, groundAt, is, ownShift, placed, terrainName, unitsAround } from './pieces';
import { DICE } from './tables';

type Failure = 'shaken' | 'retreat' | 'rout';
export type Nerve = Failure | typeof PASS;

/** N8.2: what counts only in the test for being charged. */
export function chargedBy(at: NapoleonicPosition, unit: Piece, charger: Piece, aspect: Aspect): Modifier[] {
  const { shaken, square, flank } = at.rules.morale;
  const rule = 'N8.2';
  return applying(
    is(unit, 'shaken') && { amount: shaken, rule, key: 'morale.shaken' },
    is(unit, 'square') && armOf(at, charger) === 'cavalry' && { amount: square, rule, key: 'morale.square' },
    aspect !== 'front' && { amount: flank, rule, key: 'morale.flank', values: { aspect: text(`aspect.${aspect}`) } },
  );
}

/** N8.1, N8.2, N8.3 */
export function nerveOf(at: NapoleonicPosition, unit: Piece, extra: readonly Modifier[]): MoraleTest<Failure> {
  const by = at.rules.morale;
  const rule = 'N8.2';
  const [general] = attachedTo(at, unit);
  const steady = unitsAround(at, unit.hex, unit.side).filter((friend) => !is(friend, 'shaken'));
  const friends = steady.slice(0, by.mostFriends).map(({ id }) => id);
  const modifiers = applying(
    armOf(at, unit) === 'artillery' && { amount: by.artillery, rule, key: 'morale.artillery' },
    general && { amount: by.general, rule, key: 'morale.general', values: { general: who(general) } },
    {
      amount: by.friend * friends.length,
      rule,
      key: 'morale.friends',
      values: { count: friends.length },
      also: { pieces: friends },
    },
    groundAt(at, unit.hex).cover && {
      amount: by.cover,
      rule,
      key: 'morale.cover',
      values: { terrain: terrainName(at, unit.hex) },
    },
    ownShift(unit, 'morale'),
    ...extra,
  );
  const failures = [
    [1, 'shaken'],
    [by.retreatsFrom, 'retreat'],
    [by.routsFrom, 'rout'],
  ] as const;
  return { faces: DICE.d20.length, morale: unit.strength, modifiers, failures, naturals: true };
}

/** The test as a player would work it. */
export function nerveWorkings(unit: Piece, test: MoraleTest<Failure>): Reason[] {
  const values = { unit: who(unit), strength: test.morale, needed: needed(test) };
  const sure = values.needed < 1 ? 'morale.hopeless' : values.needed >= test.faces && 'morale.sure';
  if (test.modifiers.length === 0 && !sure) return [because('N8.1', 'morale.plain', values)];
  return [
    because('N8.1', 'morale.base', values),
    ...test.modifiers.map(reasonFor),
    because('N8.1', sure || 'morale.needs', values),
  ];
}

export function testNerve(turn: NapoleonicTurn, unit: Piece, extra: readonly Modifier[] = []): Nerve {
  const test = nerveOf(turn, unit, extra);
  if (turn.explain) for (const reason of nerveWorkings(unit, test)) turn.explain(reason);
  const purpose = text('roll.morale', placed(unit));
  const result = testMorale(turn, test, { die: 'd20', side: unit.side, purpose, rule: 'N8.1', hex: unit.hex });
  turn.explain?.(
    because('N8.3', result === 'pass' ? 'morale.passed' : 'morale.failed', {
      ...placed(unit),
      roll: turn.faces[0]! + 1,
      needed: needed(test),
    }),
    moraleLookup(text('table.morale'), test, result),
  );
  return result;
}

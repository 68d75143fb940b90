import { because, text, type Piece } from '../../../../engine';
import { aspectOf } from '../facing';
import type { ActionCalled, Ask, Charge, NapoleonicPosition, NapoleonicTurn, StepCalled } from '../game';
import { chargedBy, testNerve } from '../nerve';
import { armOf, form, has, is, onMap, opposed, placed } from '../pieces';
import { factorAt } from '../shots';
import { fallBackHexes } from './fall-back';
import { previewShot, shoot } from './fire';
import { suffer } from './morale';

type Reaction = ActionCalled<'stand' | 'closingFire' | 'formSquare' | 'countercharge'>;

export function partiesTo(at: NapoleonicPosition, charge: Charge): [charger: Piece, target: Piece] {
  return [at.piece(charge.unit), at.piece(charge.target)];
}

/** N6.3: what keeps a charged unit from evading. */
export function hindrance(
  at: NapoleonicPosition,
  charger: Piece,
  target: Piece,
): 'type' | 'shaken' | 'again' | 'room' | undefined {
  if (!has(at, target, 'evades')) return 'type';
  if (is(target, 'shaken')) return 'shaken';
  if (at.vars.evaded.includes(target.id)) return 'again';
  return fallBackHexes(at, target, charger, at.rules.evade).length > 0 ? undefined : 'room';
}

export const evade: Ask<'evade', 'stand' | 'evade'> = {
  side: (at, { charge }) => at.piece(charge.target).side,
  choices: (at, { charge }) =>
    hindrance(at, ...partiesTo(at, charge)) ? [{ kind: 'stand' }] : [{ kind: 'stand' }, { kind: 'evade' }],
  answer(turn, { charge }, { kind }) {
    const [charger, target] = partiesTo(turn, charge);
    const barred = turn.explain && has(turn, target, 'evades') && hindrance(turn, charger, target);
    if (barred) turn.explain?.(because('N6.3', `evade.${barred}`, placed(target)));
    if (kind === 'stand') return turn.next({ kind: 'receive', charge });
    turn.explain?.(because('N6.3', 'evade.declared', placed(target)));
    turn.vars.evaded.push(charge.target);
    turn.next(
      { kind: 'fallBack', unit: charge.target, threat: charge.unit, steps: turn.rules.evade, manner: 'evade' },
      { kind: 'followUp', charge, blown: null },
    );
  },
  prompt: (at, { charge }) => ({
    ...because('N6.3', 'ask.evade', opposed(...partiesTo(at, charge))),
    routine: 'evade',
  }),
  offer: (_, __, { kind }) => ({
    label: text(kind === 'evade' ? 'do.evade' : 'do.receive'),
    picks: [],
    combat: true,
    standing: kind === 'evade' ? 'always' : 'never',
  }),
  assumes: text('assume.noEvade'),
};

/** N6.4, N6.5 */
export function receive(turn: NapoleonicTurn, { charge }: StepCalled<'receive'>): void {
  const [charger, target] = partiesTo(turn, charge);
  const aspect = aspectOf(turn.map.grid, target, charger.hex)!;
  turn.explain?.(because('N6.4', 'test.charged', placed(target)));
  const result = testNerve(turn, target, chargedBy(turn, target, charger, aspect));
  suffer(turn, target, result, charger);
  if (result === 'retreat' || result === 'rout') return turn.next({ kind: 'followUp', charge, blown: null });
  if (!is(target, 'shaken') && aspect === 'front') return turn.next({ kind: 'react', charge });
  turn.explain?.(because('N6.5', is(target, 'shaken') ? 'react.shaken' : 'react.outflanked', placed(target)));
  turn.next({ kind: 'melee', charge, countercharged: false });
}

/** N6.5, the likeliest first, since odds take that one. */
function reactionsTo(at: NapoleonicPosition, charge: Charge): Reaction[] {
  const [charger, target] = partiesTo(at, charge);
  const warned = armOf(at, charger) === 'cavalry' && at.map.grid.distance(charge.from, charge.to) > 1;
  const open: [Reaction['kind'], boolean][] = [
    ['formSquare', warned && (is(target, 'line') || is(target, 'column'))],
    ['closingFire', factorAt(at, target, charger.hex) > 0 && !at.vars.closingFire.includes(target.id)],
    ['countercharge', armOf(at, target) === 'cavalry'],
    ['stand', true],
  ];
  return open.flatMap(([kind, allowed]) => (allowed ? [{ kind }] : []));
}

export const react: Ask<'react', Reaction['kind']> = {
  side: (at, { charge }) => at.piece(charge.target).side,
  choices: (at, { charge }) => reactionsTo(at, charge),
  answer(turn, { charge }, { kind }) {
    const target = turn.piece(charge.target);
    turn.explain?.(because('N6.5', `react.${kind}`, placed(target)));
    if (kind === 'formSquare') form(turn, target, 'square');
    if (kind === 'closingFire') turn.next({ kind: 'closingFire', charge });
    else turn.next({ kind: 'melee', charge, countercharged: kind === 'countercharge' });
  },
  prompt: (at, { charge }) => ({
    ...because('N6.5', 'ask.react', opposed(...partiesTo(at, charge))),
    routine: 'react',
  }),
  offer(at, { charge }, { kind }) {
    const [charger, target] = partiesTo(at, charge);
    const preview = kind === 'closingFire' && previewShot(at, target, charger, [charger.hex]);
    return { label: text(`do.${kind}`), picks: [], combat: true, ...(preview && { preview }) };
  },
  assumes: text('assume.reaction'),
};

/** N6.5: the charger's hex is the whole zone. */
export function closingFire(turn: NapoleonicTurn, { charge }: StepCalled<'closingFire'>): void {
  const [charger, target] = partiesTo(turn, charge);
  turn.vars.closingFire.push(target.id);
  const loss = shoot(turn, target, charger, [charger.hex])[0]?.[1] ?? 0;
  if (!onMap(charger)) return;
  if (loss >= turn.rules.fireLoss.tests) turn.next({ kind: 'braveFire', charge });
  else turn.next({ kind: 'melee', charge, countercharged: false });
}

/** N6.5: any failure ends the charge. */
export function braveFire(turn: NapoleonicTurn, { charge }: StepCalled<'braveFire'>): void {
  const [charger, target] = partiesTo(turn, charge);
  turn.explain?.(because('N6.5', 'test.closingFire', placed(charger)));
  const result = testNerve(turn, charger);
  if (result === 'pass') return turn.next({ kind: 'melee', charge, countercharged: false });
  turn.explain?.(because('N6.5', 'charge.stopped'));
  suffer(turn, charger, result, target);
}

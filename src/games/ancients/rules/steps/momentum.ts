import { because, text, type HexId, type Offer, type Piece, type RuleId } from '../../../../engine';
import { orderOf } from '../command';
import { groundAt } from '../field';
import type { ActionCalled, AncientsPosition, AncientsTurn, Ask } from '../game';
import { inPlay, leaderAt, placed, typeOf } from '../pieces';
import { unitEntry } from '../reach';
import { closeTargets } from '../targets';
import { declare, offerBlow } from './fight';
import { entering } from './movement';

/** A12.4: stopping terrain entered this turn ends all momentum. */
function stepsInto(at: AncientsPosition, unit: Piece, hexes: readonly HexId[]): ActionCalled<'advance' | 'decline'>[] {
  if (orderOf(at, unit)?.stopped) return [];
  const open = hexes.filter((hex) => unitEntry(at, unit, hex) !== 'barred');
  return open.length > 0 ? [{ kind: 'decline' }, ...open.map((to) => ({ kind: 'advance', to }) as const)] : [];
}

function step(turn: AncientsTurn, unit: Piece, to: HexId, rule: RuleId): void {
  const order = orderOf(turn, unit)!;
  Object.assign(order, entering(turn, order, to));
  turn.explain?.(because(rule, 'advanced', { ...placed(unit), to: { hex: to } }));
  turn.vars.checked = [];
  turn.next({ kind: 'travel', piece: unit.id, path: [to], manner: 'advance' });
}

function offerStep(unit: Piece, action: ActionCalled<'advance' | 'decline'>): Offer {
  if (action.kind === 'decline') return { label: text('do.stay'), picks: [] };
  const { to } = action;
  return { label: text('do.advance', { to: { hex: to } }), picks: [{ hex: to }], path: [unit.hex, to], tone: 'move' };
}

/** A12.1, A15.13. A16.1: it lapses if the attacker has since given way, or somebody has filled the hex. */
export const advance: Ask<'advance', 'advance' | 'decline'> = {
  side: (at) => at.board.turn.side,
  choices(at, { melee }) {
    const unit = at.piece(melee.attacker);
    const open = unit.hex === melee.from && at.piecesAt(melee.to).length === 0;
    return open && typeOf(at, unit).momentum !== 'none' ? stepsInto(at, unit, [melee.to]) : [];
  },
  answer(turn, { melee }, action) {
    if (action.kind === 'decline') return;
    const unit = turn.piece(melee.attacker);
    step(turn, unit, action.to, 'A12.1');
    // A12.3: winning a bonus combat permits an advance only.
    if (melee.bonus) return;
    // A12.4: no further step on leaving a marsh.
    if (typeOf(turn, unit).momentum === 'cavalry' && !groundAt(turn, melee.from).boggy)
      turn.next({ kind: 'rideOn', unit: unit.id });
    turn.next({ kind: 'bonusCombat', unit: unit.id });
  },
  prompt: (at, { melee }) => ({
    ...because('A12.1', 'ask.advance', { ...placed(at.piece(melee.attacker)), to: { hex: melee.to } }),
    routine: 'advance',
  }),
  offer: (at, { melee }, action) => ({
    ...offerStep(at.piece(melee.attacker), action),
    ...(action.kind === 'advance' ? { standing: 'always', main: true } : { standing: 'never' }),
  }),
  refuse: (_, { melee }) => because('A12.1', 'no.advance', { to: { hex: melee.to } }),
};

/** A12.2, A15.14 */
export const rideOn: Ask<'rideOn', 'advance' | 'decline'> = {
  side: (at) => at.board.turn.side,
  choices(at, { unit: id }) {
    const unit = at.piece(id);
    return inPlay(unit) ? stepsInto(at, unit, at.map.grid.around(unit.hex)) : [];
  },
  answer(turn, { unit }, action) {
    if (action.kind === 'advance') step(turn, turn.piece(unit), action.to, 'A12.2');
  },
  prompt: (at, { unit }) => because('A12.2', 'ask.rideOn', placed(at.piece(unit))),
  offer: (at, { unit }, action) => offerStep(at.piece(unit), action),
  refuse: () => because('A12.2', 'no.rideOn'),
};

/** A12.3, A12.4 */
function earnsBonus(at: AncientsPosition, unit: Piece): boolean {
  if (!inPlay(unit) || orderOf(at, unit)?.hindered) return false;
  return typeOf(at, unit).momentum !== 'basic' || leaderAt(at, unit.hex) !== undefined;
}

/** A12.3, A15.15 */
export const bonusCombat: Ask<'bonusCombat', 'attack' | 'decline'> = {
  side: (at) => at.board.turn.side,
  choices(at, { unit: id }) {
    const unit = at.piece(id);
    const targets = earnsBonus(at, unit) ? closeTargets(at, unit, 'bonus') : [];
    return [
      ...targets.map((target) => ({ kind: 'attack', piece: id, target: target.id }) as const),
      { kind: 'decline' },
    ];
  },
  answer(turn, { unit }, action) {
    if (action.kind === 'attack') declare(turn, { roller: unit, target: action.target, how: 'bonus' });
  },
  prompt: (at, { unit }) => because('A12.3', 'ask.bonus', placed(at.piece(unit))),
  offer(at, { unit }, action) {
    if (action.kind === 'decline') return { label: text('do.noBonus'), picks: [] };
    const offer = offerBlow(at, { roller: unit, target: action.target, how: 'bonus' });
    return { ...offer, picks: offer.picks.slice(1) };
  },
  refuse: (at, { unit }) => because('A12.3', 'no.bonus', placed(at.piece(unit))),
};

import { because, beginPhase, text, who, type HexId, type Offer, type Piece } from '../../../../engine';
import { awaitingReplacement, replace as appoint, replacementHexes } from '../../../../mechanics';
import { exitOf, isOffTable, setPips } from '../command';
import type { ActionCalled, Ask, NapoleonicPosition, NapoleonicTurn } from '../game';
import { admitsGeneral } from '../marches';
import { generalsOf, is, isGeneral, onEdge } from '../pieces';

function postsFor(at: NapoleonicPosition, general: Piece): HexId[] {
  const { replacedWithin } = at.rules.general;
  return replacementHexes(at.map.grid, general, replacedWithin, (hex) => admitsGeneral(at, general, hex));
}

/** N12.3 */
function waysIn(at: NapoleonicPosition, general: Piece): HexId[] {
  const { grid } = at.map;
  const exit = exitOf(general);
  const isOpen = (hex: HexId): boolean =>
    onEdge(at, hex) && admitsGeneral(at, general, hex) && at.piecesAt(hex).every(({ side }) => side === general.side);
  const hexes = grid.within(exit, at.rules.general.move).filter(isOpen);
  return hexes.sort((a, b) => grid.distance(exit, a) - grid.distance(exit, b));
}

/** N3.1: once all movement is over, unspent PIPs lapse (N4.2); then come replacements (N10.1), then returns. */
export function staff(turn: NapoleonicTurn): void {
  const { side } = turn.board.turn;
  const generals = generalsOf(turn, side);
  beginPhase(turn, 'staff');
  for (const general of generals) setPips(turn, general, 0);
  for (const general of awaitingReplacement(turn.board, side).filter(isGeneral)) {
    if (postsFor(turn, general).length > 0) turn.next({ kind: 'replace', general: general.id });
    else turn.explain?.(because('N10.2', 'general.noPost', { unit: who(general) }));
  }
  for (const general of generals.filter(isOffTable)) {
    if (is(general, 'spurred')) turn.explain?.(because('N11.5', 'general.notYet', { unit: who(general) }));
    else turn.next({ kind: 'return', general: general.id });
  }
}

function placings(hexes: readonly HexId[]): ActionCalled<'place'>[] {
  return hexes.map((to) => ({ kind: 'place', to }));
}

function offerPlace(key: string, to: HexId): Offer {
  return { label: text(key, { to: { hex: to } }), picks: [{ hex: to }], tone: 'move' };
}

/** N10.2 */
export const replace: Ask<'replace', 'place'> = {
  side: (at) => at.board.turn.side,
  choices: (at, { general }) => placings(postsFor(at, at.piece(general))),
  answer(turn, { general }, { to }) {
    turn.explain?.(because('N10.1', 'general.replaced', { unit: { piece: general }, to: { hex: to } }));
    appoint(turn, turn.piece(general), to);
  },
  prompt(at, { general }) {
    const hex = Number(at.piece(general).props.fellAt);
    const count = at.rules.general.replacedWithin;
    return because('N10.2', 'ask.replace', { unit: { piece: general }, hex: { hex }, count });
  },
  offer: (_, __, { to }) => offerPlace('do.replace', to),
  refuse: (at) => because('N10.2', 'no.replace', { count: at.rules.general.replacedWithin }),
};

/** N12.3 */
export const comeBack: Ask<'return', 'place' | 'stay'> = {
  side: (at) => at.board.turn.side,
  choices: (at, { general }) => [...placings(waysIn(at, at.piece(general))), { kind: 'stay' }],
  answer(turn, { general }, action) {
    const unit = { piece: general };
    if (action.kind === 'stay') return turn.explain?.(because('N12.3', 'general.stayedAway', { unit }));
    turn.explain?.(because('N12.3', 'general.returned', { unit, to: { hex: action.to } }));
    turn.emit({ kind: 'move', pieces: [general], path: [action.to], manner: 'place' });
  },
  prompt: (_, { general }) => because('N12.3', 'ask.return', { unit: { piece: general } }),
  offer: (_, __, action) =>
    action.kind === 'stay' ? { label: text('do.stayAway'), picks: [] } : offerPlace('do.return', action.to),
  refuse: (at, { general }) =>
    because('N12.3', 'no.return', { hex: { hex: exitOf(at.piece(general)) }, count: at.rules.general.move }),
};

import { because, text, who, type HexId, type Piece } from '../../../../engine';
import { awaitingReplacement, replace, replacementHexes } from '../../../../mechanics';
import type { AncientsPosition, AncientsTurn, Ask } from '../game';
import { isLeader } from '../pieces';
import { terrainBars } from '../reach';

function hexesFor(at: AncientsPosition, leader: Piece): HexId[] {
  const canStand = (hex: HexId): boolean =>
    !terrainBars(at, leader, hex) && at.piecesAt(hex).every((other) => other.side === leader.side && !isLeader(other));
  return replacementHexes(at.map.grid, leader, at.rules.replacementRadius, canStand);
}

/** A16.3: a leader with nowhere to appear waits for the next turn. */
export function findSuccessors(turn: AncientsTurn): void {
  for (const leader of awaitingReplacement(turn.board, turn.board.turn.side)) {
    if (hexesFor(turn, leader).length > 0) turn.next({ kind: 'replaceLeader', leader: leader.id });
    else turn.explain?.(because('A16.3', 'successor.waits', { unit: who(leader) }));
  }
}

/** A16.3: the banner stays won. */
export const replaceLeader: Ask<'replaceLeader', 'replace'> = {
  side: (at) => at.board.turn.side,
  choices: (at, { leader }) => hexesFor(at, at.piece(leader)).map((to) => ({ kind: 'replace', to })),
  answer(turn, { leader }, { to }) {
    turn.explain?.(because('A16.3', 'successor.arrived', { unit: who({ id: leader }), to: { hex: to } }));
    replace(turn, turn.piece(leader), to);
  },
  prompt: (_, { leader }) => because('A16.3', 'ask.successor', { unit: who({ id: leader }) }),
  offer: (_at, _step, { to }) => ({
    label: text('do.successor', { to: { hex: to } }),
    picks: [{ hex: to }],
    tone: 'move',
  }),
  refuse: (at) => because('A16.3', 'no.successor', { hexes: text('hexes', { count: at.rules.replacementRadius }) }),
};

import * as z from 'zod';
import { NOWHERE, type SpecialHooks } from '../../../engine';
import { facesIn } from '../../../mechanics';
import { groundAt } from './field';
import { BANNERS, PLAYED, type Ancients } from './game';
import { checkVictory } from './losses';
import { has, isLeader, isUnit } from './pieces';
import { terrainSchema } from './tables/terrain';
import { unitSchema } from './tables/units';

export const special: SpecialHooks<Ancients> = {
  rests: ['playCard', 'order', 'move', 'fight', 'bonusCombat', 'findSuccessors', 'endTurn'],
  score: BANNERS,
  judge: checkVictory,
  roleOf: (_, piece) => (isUnit(piece) ? 'unit' : 'follower'),
  isLost: ({ hex }) => hex === NOWHERE,
  /** A1.4, A13.2 */
  canStand(at, piece, hex) {
    const { entry, barsMachines } = groundAt(at, hex);
    if (entry === 'impassable' || (barsMachines && has(at, piece, 'machine'))) return false;
    return at.piecesAt(hex).every((other) => other.side === piece.side && isLeader(other) !== isLeader(piece));
  },
  cards: {
    all: (rules) => Object.keys(rules.cards),
    played: ({ board }, side) => (board.turn.side === side ? facesIn(board, PLAYED) : []),
  },
  unit: {
    schema: unitSchema.extend({ ignoresFlags: z.int().min(0).max(20).optional() }),
    rowOf: ({ rules }, { type }) => rules.units[type],
  },
  ground: { schema: terrainSchema, table: (rules) => rules.terrain },
  fixed: ['cards', 'arm', 'blocks', 'walled', 'looksLike'],
};

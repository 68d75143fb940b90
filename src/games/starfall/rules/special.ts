import { NOWHERE, type SpecialHooks } from '../../../engine';
import { facesIn } from '../../../mechanics';
import { takesIn } from './field';
import { POINTS, type Starfall } from './game';
import { ORDERS } from './tables';
import { terrainSchema } from './tables/terrain';
import { unitSchema } from './tables/units';
import { callSign, typeOf } from './units';
import { discardsOf, spentOf } from './zones';

export const special: SpecialHooks<Starfall> = {
  rests: ['plan', 'execution', 'regroup', 'endRound'],
  score: POINTS,
  roleOf: () => 'unit',
  isLost: ({ hex }) => hex === NOWHERE,
  canStand: (at, { id, side }, hex) => takesIn(at, hex, side, typeOf(at, id)),
  arrive(turn, piece) {
    const others = turn.board.pieces.filter((other) => other !== piece);
    const name = turn.scenario.pieces[piece.id]!.name ?? callSign(turn.scenario, piece.type, others);
    if (name !== piece.name) turn.emit({ kind: 'hide', piece: { ...piece, name }, hidden: false });
  },
  cards: {
    all: (rules) => [...ORDERS, ...Object.keys(rules.cards)],
    played: ({ board }, side) => [...facesIn(board, spentOf(side)), ...facesIn(board, discardsOf(side))],
  },
  rebuilds: true,
  unit: { schema: unitSchema, rowOf: ({ rules }, { type }) => rules.units[type] },
  ground: { schema: terrainSchema, table: (rules) => rules.terrain },
  fixed: ['cards', 'factions', 'faction', 'tokens', 'kind', 'rounds', 'looksLike'],
};

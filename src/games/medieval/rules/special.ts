import * as z from 'zod';
import { NOWHERE, type SpecialHooks } from '../../../engine';
import { POINTS, type Medieval } from './game';
import { clearAway, entryCost, isFree, structureAt, worksOf, changeHex } from './ground';
import { is, isActive, isMan } from './men';
import { footingSchema } from './tables/ground';
import { profileSchema } from './tables/men';
import { weaponSchema } from './tables/missiles';
import { judge } from './upkeep';

export const special: SpecialHooks<Medieval> = {
  rests: ['firstPlayer', 'resume', 'recovery', 'burn', 'endRound', 'startTurn'],
  score: POINTS,
  judge: (turn) => judge(turn),
  roleOf(at, piece) {
    if (isMan(at, piece)) return isActive(piece) ? 'unit' : undefined;
    return at.survey.works[piece.id]?.crew ? 'follower' : undefined;
  },
  isLost: (piece) => piece.hex === NOWHERE || is(piece, 'captive'),
  /** M1.1, M20.1 */
  canStand(at, piece, hex) {
    if (!at.survey.works[piece.id]) return isFree(at, hex) && entryCost(at, piece, hex) < Infinity;
    return at.piecesAt(hex).length === 0 && entryCost(at, piece, hex) < Infinity;
  },
  arrive(turn, piece) {
    if (turn.survey.works[piece.id] && worksOf(turn, piece).built) changeHex(turn, piece.hex, { terrain: piece.type });
  },
  clear(turn, hex) {
    const structure = structureAt(turn, hex);
    if (structure && worksOf(turn, structure).built) clearAway(turn, structure);
  },
  unit: {
    schema: profileSchema.extend({ missile: weaponSchema.optional(), radius: z.int().min(0).max(30) }),
    rowOf: ({ survey }, { id }) => survey.kits[id],
  },
  ground: { schema: footingSchema, table: (rules) => rules.terrain },
  fixed: ['structures', 'engines', 'weapon', 'row', 'grade', 'always', 'looksLike'],
};

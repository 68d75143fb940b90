import { NOWHERE, type SpecialHooks } from 'hexfield/game';
import { occupy } from './effects';
import { reveal, settleFog, sightFrom } from './fog';
import { POINTS, type Counters } from './game';
import { canBeIn } from './ground';
import { specialUnitSchema, terrainSchema } from './tables';
import { is, classOf, hasRoom, mark } from './units';

export const special: SpecialHooks<Counters> = {
  rests: ['checkSupply', 'phase', 'replace', 'move', 'combat', 'endTurn'],
  score: POINTS,
  roleOf: () => 'unit',
  isLost: ({ hex }) => hex === NOWHERE,
  /** C1.3 */
  canStand: (at, unit, hex) => canBeIn(at, classOf(at, unit), hex) && hasRoom(at, hex, [unit]),
  arrive(turn, unit) {
    sightFrom(turn, unit, unit.hex);
    occupy(turn, unit.side, unit.hex);
    settleFog(turn);
  },
  /** C4.6 */
  mayExit: ({ rules, board }, unit) =>
    !rules.exitByMove || (is(unit, 'done') && /^(move|rail)/.test(board.phase ?? '')),
  depart(turn, unit) {
    reveal(turn, unit);
    mark(turn, unit, 'picked', false);
    settleFog(turn);
  },
  unit: { schema: specialUnitSchema, rowOf: ({ rules }, { type }) => rules.units[type] },
  ground: { schema: terrainSchema, table: (rules) => rules.terrain },
  fixed: ['combat', 'results', 'steps', 'untried', 'symbol', 'drawn', 'fog'],
};

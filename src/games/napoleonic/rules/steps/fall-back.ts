import { because, NOWHERE, text, who, type HexId, type Piece } from '../../../../engine';
import { waysBack } from '../../../../mechanics';
import type { Ask, NapoleonicPosition, NapoleonicTurn } from '../game';
import { leaveTable, scatterGenerals } from '../generals';
import { eliminate, rout } from '../losses';
import {
  admits,
  armOf,
  attachedTo,
  form,
  groundAt,
  has,
  is,
  nearestEnemy,
  onEdge,
  opposed,
  placed,
  unitAt,
} from '../pieces';

/** N8.4: the hexes into which a unit can start falling back, and go on for so many steps in all. */
export function fallBackHexes(at: NapoleonicPosition, unit: Piece, threat: Piece, steps: number): HexId[] {
  const { grid } = at.map;
  const away = (hex: HexId): number => grid.distance(hex, threat.hex);
  const isFree = (hex: HexId): boolean => !unitAt(at, hex) && admits(groundAt(at, hex), armOf(at, unit));
  const behind = (hex: HexId): HexId[] => grid.around(hex).filter((next) => away(next) > away(hex) && isFree(next));
  const leadsOn = (from: HexId): boolean =>
    waysBack({ from, steps: steps - 1, behind, entry: () => 'free' }).some(({ path }) => path.length === steps - 1);
  // Straight back comes first: it is the hex farthest across the ground.
  const apart = (hex: HexId): number =>
    (grid.across(hex) - grid.across(threat.hex)) ** 2 + 3 * (grid.down(hex) - grid.down(threat.hex)) ** 2;
  return behind(unit.hex)
    .filter(leadsOn)
    .sort((a, b) => apart(b) - apart(a));
}

/** N8.5, N12.1 */
function leaveMap(turn: NapoleonicTurn, unit: Piece): void {
  const sides = [0, 1, 2, 3, 4, 5].filter((side) => turn.map.grid.neighbour(unit.hex, side) === NOWHERE);
  turn.explain?.(because('N8.5', 'retreat.offMap', placed(unit)));
  for (const general of attachedTo(turn, unit)) leaveTable(turn, general, sides[sides.length >> 1]!);
  eliminate(turn, unit);
}

/** N8.4, N8.5. The `opponent` is given only during a charge. */
export function retreat(turn: NapoleonicTurn, unit: Piece, opponent?: Piece): void {
  if (opponent && has(turn, unit, 'cumbersome')) return rout(turn, unit, 'N8.4', 'routed.guns');
  const threat = opponent ?? nearestEnemy(turn, unit.side, unit.hex);
  if (!threat) return;
  if (fallBackHexes(turn, unit, threat, 1).length > 0) {
    turn.next({ kind: 'fallBack', unit: unit.id, threat: threat.id, steps: 1, manner: 'retreat' });
  } else if (onEdge(turn, unit.hex)) leaveMap(turn, unit);
  else rout(turn, unit, 'N8.5', 'routed.trapped');
}

/** N8.4: one step of a retreat or an evade. N11.1: attached generals go too. */
export const fallBack: Ask<'fallBack', 'fallBack'> = {
  side: (at, { unit }) => at.piece(unit).side,
  choices: (at, { unit, threat, steps }) =>
    fallBackHexes(at, at.piece(unit), at.piece(threat), steps).map((to) => ({ kind: 'fallBack', to })),
  answer(turn, step, { to }) {
    const { manner, steps } = step;
    const unit = turn.piece(step.unit);
    const generals = attachedTo(turn, unit);
    turn.explain?.(
      because(manner === 'evade' ? 'N6.3' : 'N8.4', `fell.${manner}`, { ...placed(unit), to: { hex: to } }),
    );
    for (const general of generals) turn.explain?.(because('N11.1', 'general.fellBack', { unit: who(general) }));
    if (is(unit, 'square')) {
      turn.explain?.(because('N8.4', 'fell.square', { unit: who(unit) }));
      form(turn, unit, 'column');
    }
    scatterGenerals(turn, unit, to, 'N11.2');
    turn.emit({ kind: 'move', pieces: [unit, ...generals].map(({ id }) => id), path: [to], manner });
    if (steps > 1) turn.next({ ...step, steps: steps - 1 });
  },
  prompt: (at, { unit, threat, manner }) => ({
    ...because(manner === 'evade' ? 'N6.3' : 'N8.4', `ask.${manner}Step`, opposed(at.piece(unit), at.piece(threat))),
    routine: manner,
  }),
  offer: (at, { unit }, { to }) => ({
    label: text('do.fallBack', { to: { hex: to } }),
    picks: [{ hex: to }],
    path: [at.piece(unit).hex, to],
    tone: 'retreat',
  }),
  refuse: (at, { threat }) => because('N8.4', 'no.fallBack', placed(at.piece(threat))),
  assumes: text('assume.straightBack'),
};

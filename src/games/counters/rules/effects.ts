import { because, enemyOf, NOBODY, trackOf, who, type HexId, type Piece, type SideId } from 'hexfield/game';
import { reveal, sightFrom } from './fog';
import { LOST, POINTS, type At, type Now } from './game';
import { faceOf, printed } from './units';

// What moves and losses do to the board and to the score.

function score(turn: Now, side: SideId, points: number): void {
  if (points !== 0)
    turn.emit({ kind: 'track', track: POINTS, side, value: trackOf(turn.board, POINTS, side) + points });
}

export function ownerOf({ board }: Pick<At, 'board'>, hex: HexId): SideId {
  return board.hexes[hex]?.owner ?? NOBODY;
}

/** C2.6 */
export function worthTo({ survey }: Pick<At, 'survey'>, hex: HexId, side: SideId): number {
  const objective = survey.objectives.get(hex);
  return objective && side !== NOBODY && objective.scores !== enemyOf(side) ? objective.points : 0;
}

/** C2.6: a hex belongs to the side that last entered it. */
export function occupy(turn: Now, side: SideId, hex: HexId): void {
  const was = ownerOf(turn, hex);
  if (was === side || !turn.survey.owned.has(hex)) return;
  turn.explain?.(because('C2.6', 'log.takes', { side: { side }, hex: { hex } }));
  turn.emit({ kind: 'hex', hex, state: { ...turn.board.hexes[hex], owner: side } });
  score(turn, was, -worthTo(turn, hex, was));
  score(turn, side, worthTo(turn, hex, side));
}

/** Moves a unit or a stack. The top one is seen to go, and any under it go unseen. */
export function travel(
  turn: Now,
  units: readonly Piece[],
  path: readonly HexId[],
  manner: 'march' | 'retreat' | 'advance' | 'place',
): void {
  const top = units[0]!;
  reveal(turn, top);
  sightFrom(turn, top, path.at(-1)!);
  for (const hidden of [false, true]) {
    const pieces = units.filter((unit) => Boolean(unit.hidden) === hidden).map(({ id }) => id);
    if (pieces.length > 0) turn.emit({ kind: 'move', pieces, path, manner });
  }
}

/** C2.7 */
function pointsForLoss(at: At, unit: Piece, left: number): number {
  const { lossPoints } = at.rules;
  if (lossPoints === 'unit') return Number(left === 0);
  if (lossPoints === 'step') return unit.strength - left;
  return lossPoints === 'defence' ? Math.max(0, printed(at, unit).defence - printed(at, unit, left).defence) : 0;
}

/** C1.1 */
export function loseSteps(turn: Now, unit: Piece, steps: number, rule: string): void {
  const left = Math.max(0, unit.strength - steps);
  const points = pointsForLoss(turn, unit, left);
  if (left === 0) reveal(turn, unit);
  turn.explain?.(
    because(rule, left > 0 ? 'log.reduced' : 'log.destroyed', {
      unit: who(unit),
      hex: { hex: unit.hex },
      factors: faceOf(turn, unit, left),
    }),
  );
  turn.emit({ kind: 'strength', piece: unit.id, strength: left, was: unit.strength });
  if (left === 0) {
    turn.emit({ kind: 'leave', piece: unit.id, zone: LOST });
    for (const marker of unit.markers) turn.emit({ kind: 'mark', piece: unit.id, marker, on: false });
  }
  score(turn, enemyOf(unit.side), points);
}

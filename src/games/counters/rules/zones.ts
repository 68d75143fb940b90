import { enemyOf, NOWHERE, type HexId, type Piece, type SideId } from 'hexfield/game';
import type { At } from './game';
import { costsFor } from './ground';
import { notesOn } from './notes';
import { classOf, is, printed, rowOf } from './units';

/** The bits of `enemiesOf`. C1.6: a choice goes by the zones that are `SEEN`, and supply by every `ZONE`. */
export const [HELD, BESIDE, ZONE, SEEN] = [1, 2, 4, 8];

/** C5.1, C6.9: a bit for each direction that a unit controls. */
function controlled(at: At, unit: Piece): number {
  const { attack, untried } = printed(at, unit);
  if ((!untried && attack + (rowOf(at, unit).attack ?? 0) <= 0) || is(unit, 'disrupted')) return 0;
  const costs = costsFor(at, classOf(at, unit));
  let open = 0;
  for (let way = 0; way < 6; way++) if (costs[6 * unit.hex + way]! < Infinity) open |= 1 << way;
  return open & ~at.survey.blocksZones[unit.hex]!;
}

export function zoneOf(at: At, unit: Piece): HexId[] {
  const ways = controlled(at, unit);
  return [0, 1, 2, 3, 4, 5].filter((way) => ways & (1 << way)).map((way) => at.map.grid.neighbour(unit.hex, way));
}

function presenceOf(at: At, side: SideId): Uint8Array {
  const { grid } = at.map;
  const bits = new Uint8Array(grid.size);
  for (const unit of at.board.pieces) {
    if (unit.side !== side || unit.hex === NOWHERE) continue;
    const [ways, zone] = [controlled(at, unit), unit.hidden ? ZONE : ZONE | SEEN];
    bits[unit.hex]! |= HELD;
    for (let way = 0; way < 6; way++) {
      const next = grid.neighbour(unit.hex, way);
      if (next !== NOWHERE) bits[next]! |= ways & (1 << way) ? BESIDE | zone : BESIDE;
    }
  }
  return bits;
}

/** For each hex, what a side's enemies are to it. */
export function enemiesOf(at: At, side: SideId): Uint8Array {
  return (notesOn(at).presence[enemyOf(side)] ??= presenceOf(at, enemyOf(side)));
}

export function inEnemyZone(at: At, hex: HexId, side: SideId): boolean {
  return (enemiesOf(at, side)[hex]! & SEEN) !== 0;
}

/** C5.3: whether a zone fails to bar a hex to a retreat or to supply. */
export function isCancelled(at: At, hex: HexId, side: SideId): boolean {
  return at.rules.friendsCancelZones && at.piecesAt(hex)[0]?.side === side;
}

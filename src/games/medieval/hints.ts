import { text, type Hints, type Piece, type Pointing } from '../../engine';
import { leadersOf, radiusOf } from './rules/command';
import type { Medieval, MedievalPosition } from './rules/game';
import { manAt } from './rules/ground';
import { missileOf } from './rules/shots';
import { obstacles, sees } from './rules/sight';

type Region = NonNullable<Hints['regions']>[number];

function region(at: MedievalPosition, man: Piece, hexes: readonly number[], key: string): Region {
  const lowest = hexes.filter((hex) => at.map.grid.row(hex) === at.map.grid.row(hexes.at(-1)!));
  return { hexes, side: man.side, label: { hex: lowest[lowest.length >> 1]!, text: text(key) } };
}

/** M15.2 */
function command(at: MedievalPosition, man: Piece): Region[] {
  if (!leadersOf(at, man.side).includes(man)) return [];
  return [region(at, man, at.map.grid.within(man.hex, radiusOf(at, man)), 'panel.command')];
}

/** M5.3: all that he can see at short range. */
function fieldOfFire(at: MedievalPosition, man: Piece): Region[] {
  const range = missileOf(at, man)?.range;
  if (!range) return [];
  const seen = at.map.grid.within(man.hex, range.short).filter((hex) => sees(at, man.hex, hex));
  return [region(at, man, seen, 'panel.sight')];
}

/**
 * The command radius and the field of fire of the man pointed at, or else of the one picked. While a shooter is
 * picking his target, his line of fire follows the pointer. While defensive fire is asked, the mover's path is drawn.
 */
export function hints(at: MedievalPosition, { spot, deciding }: Pointing<Medieval>): Hints {
  const { board } = at;
  const prompt = deciding?.decision.prompt;
  // M5.2: the way that the enemy has declared, which is where he can be shot at.
  if (prompt?.kind === 'intercept') {
    const path = [board.pieces[prompt.pieces![0]!]!.hex, ...prompt.hexes!];
    return { arrows: [{ path, tone: 'move' }] };
  }
  const picked = board.pieces[prompt?.selected?.[0] ?? -1];
  const aiming = prompt?.kind === 'aim' ? picked : undefined;
  if (aiming) {
    const regions = at.survey.kits[aiming.id] ? fieldOfFire(at, aiming) : [];
    if (!spot || spot.hex === aiming.hex || deciding?.armed || regions.length === 0) return { regions };
    const blockers = obstacles(at, aiming.hex, spot.hex);
    const sight = { from: aiming.hex, to: spot.hex, blocked: blockers.length > 0 };
    return { regions, sight, hexes: blockers.map((hex) => ({ hex, tone: 'obstacle' })) };
  }
  const pointed = spot && manAt(at, spot.hex);
  const man = pointed ?? picked;
  if (!man || !at.survey.kits[man.id]) return {};
  return { regions: [...command(at, man), ...(man === picked ? [] : fieldOfFire(at, man))] };
}

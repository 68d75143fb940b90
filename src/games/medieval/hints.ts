import { text, type Hints, type Piece, type Pointing, type Threat } from '../../engine';
import { leadersOf, radiusOf } from './rules/command';
import type { Medieval, MedievalPosition } from './rules/game';
import { manAt } from './rules/ground';
import { isFit, isMan, is } from './rules/men';
import { waysTo } from './rules/routes';
import { bandOf, missileOf } from './rules/shots';
import { obstacles, sees } from './rules/sight';
import { mvtOf } from './rules/values';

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

/** M4.1, M5.3, M6.1: a man shoots from where he stands, and strikes from wherever his move ends. */
export function threatOf(at: MedievalPosition, piece: Piece): Threat {
  const { grid } = at.map;
  const man = isMan(at, piece);
  if (man && (!isFit(piece) || is(piece, 'captive'))) return { reach: [], range: [] };
  const reach = man ? waysTo(at, piece, { mp: mvtOf(at, piece), lunge: true }).map(({ hex }) => hex) : [];
  const struck = man ? [piece.hex, ...reach].flatMap((hex) => grid.around(hex)) : [];
  const range = missileOf(at, piece)?.range;
  const inRange = (hex: number): boolean => bandOf(range!, grid.distance(piece.hex, hex)) >= 0;
  const shot = range
    ? grid.within(piece.hex, range.long).filter((hex) => inRange(hex) && sees(at, piece.hex, hex))
    : [];
  return { reach, range: [...new Set([...struck, ...shot])] };
}

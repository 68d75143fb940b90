import { enemyOf, SIDES, text, type Hints, type Piece, type Pointing, type SideId, type Threat } from 'hexfield/game';
import type { At, Counters } from './game';
import { Reach } from './movement';
import { USUAL_CLASS } from './standard';
import { supplyLines, supplyLength } from './supply';
import { armyOf, classOf, pickedOf } from './units';
import { zoneOf } from './zones';

type Region = NonNullable<Hints['regions']>[number];

/** C5.1 */
function zonesOf(at: At, side: SideId): Region {
  return { side, hexes: [...new Set(armyOf(at, side).flatMap((unit) => [unit.hex, ...zoneOf(at, unit)]))] };
}

/** Zones of control and supply, as asked for; the enemy's zones while a unit is about to move; the hexes under attack. */
export function hints(at: At, { spot, deciding, layers = [] }: Pointing<Counters>): Hints {
  const pointed = spot && at.piecesAt(spot.hex).find(({ id }) => id === (spot.piece ?? id));
  const { kind, hexes: named = [] } = deciding?.decision.prompt ?? {};
  const side = deciding?.decision.side ?? at.board.turn.side;
  const regions: Region[] = [];
  if (layers.includes('zones')) regions.push(...SIDES.map((each) => zonesOf(at, each)));
  else if (kind === 'moveTo' && at.rules.zones !== 'none') regions.push(zonesOf(at, enemyOf(side)));
  else if (pointed && pointed.side !== side)
    regions.push({ side: pointed.side, hexes: [pointed.hex, ...zoneOf(at, pointed)] });
  if (layers.includes('supply') && supplyLength(at) !== undefined) {
    const unit = pointed ?? pickedOf(at)[0];
    const whose = unit?.side ?? side;
    const isSupplied = supplyLines(at, whose, unit ? classOf(at, unit) : USUAL_CLASS);
    const hexes = at.map.grid.hexes.filter(isSupplied);
    const sources = at.survey.sides[whose]!.sources.filter(isSupplied);
    const hex = sources[sources.length >> 1];
    regions.push({ side: whose, hexes, ...(hex !== undefined && { label: { hex, text: text('layer.supply') } }) });
  }
  return { regions, hexes: kind === 'attack' ? named.map((hex) => ({ hex, tone: 'attack' })) : [] };
}

/** C4.1, C6.1: it attacks any hex beside the one where its move ends. */
export function threatOf(at: At, unit: Piece): Threat {
  const reach = new Reach(at, [unit]).hexes;
  return { reach, range: [...new Set([unit.hex, ...reach].flatMap((hex) => at.map.grid.around(hex)))] };
}

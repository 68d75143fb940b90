import type { Ground, HexId, Problem } from '../../../engine';
import { groundOpenTo, withinReach, type Troop } from '../../../mechanics';
import type { Starfall } from './game';
import type { UnitType } from './tables/units';

/** S1.1, S3.3: each side's units, and one at its Home of each type that it could buy. */
function armiesOf({ scenario, rules, map }: Ground<Starfall>): Troop[][] {
  const ways = {
    air: () => true,
    ground: (hex: HexId) => !rules.terrain[map.terrain[hex]!]!.airOnly,
    fixed: () => false,
  };
  const troop = ({ kind, move }: UnitType, hex: string): Troop => ({
    hex: map.grid.parse(hex),
    range: 0,
    enters: ways[move > 0 ? kind : 'fixed'],
  });
  const forSale =
    scenario.muster || rules.tokens.build > 0 ? Object.values(rules.units).filter(({ pool }) => pool > 0) : [];
  return scenario.sides.map(({ id, home, faction }) => [
    ...scenario.pieces.filter(({ side }) => side === id).map(({ type, hex }) => troop(rules.units[type]!, hex ?? home)),
    ...forSale.filter((type) => type.faction === (faction ?? type.faction)).map((type) => troop(type, home)),
  ]);
}

function* sides({ scenario, rules }: Ground<Starfall>, armies: readonly Troop[][]): Iterable<Problem> {
  for (const [index, { name, faction, points = 0 }] of scenario.sides.entries()) {
    const path = ['sides', index];
    if (armies[index]!.length === 0) yield { path, message: `${name} has no units, and can never buy any (S3.3)` };
    if (points >= rules.pointsToWin) {
      const message = `${name} starts with the ${rules.pointsToWin} points that end the game (S8.5)`;
      yield { path: [...path, 'points'], message };
    }
    const fights = Object.values(rules.cards).some(
      (it) => it.faction === faction && it.type === 'combat' && it.copies > 0,
    );
    if (faction !== undefined && !fights) {
      yield { path: [...path, 'faction'], message: `${name} has no combat cards, so it always fights at 0/0 (S5.7)` };
    }
  }
  // Two colours that the scenario itself gives are compared for every game alike.
  const [first, second] = scenario.sides.map(({ colour, faction = '' }) => colour ?? rules.factions[faction]?.colour);
  if (first && first.toLowerCase() === second?.toLowerCase() && scenario.sides.some(({ colour }) => !colour)) {
    yield { path: ['sides', 1], message: `both sides have the colour "${first}", so players cannot tell them apart` };
  }
}

function* field({ rules, map: { grid, terrain } }: Ground<Starfall>, armies: readonly Troop[][]): Iterable<Problem> {
  const [first = [], second = []] = armies;
  if (rules.tokens.mobilize === 0) {
    yield {
      path: ['rules', 'tokens', 'mobilize'],
      message: 'with no Mobilize token, nobody can move or attack (S3.2)',
    };
  }
  if (first.length === 0 || second.length === 0) return;
  if (withinReach(grid, first, second).length === 0) {
    yield { path: ['map', 'terrain'], message: 'the two sides can never reach each other (S3.1)' };
  }
  const open = groundOpenTo(grid, armies.flat());
  for (const hex of grid.hexes) {
    if (rules.terrain[terrain[hex]!]!.points === 0 || open.has(hex)) continue;
    yield { path: ['map', 'terrain'], message: `no unit can reach ${grid.label(hex)} to score its points (S2.5)` };
  }
}

export function warnings(ground: Ground<Starfall>): Problem[] {
  const armies = armiesOf(ground);
  return [...sides(ground, armies), ...field(ground, armies)];
}

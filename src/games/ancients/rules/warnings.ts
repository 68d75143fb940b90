import { enemyOf, SIDES, type Ground, type HexId, type Problem } from '../../../engine';
import { groundOpenTo, withinReach, type Troop } from '../../../mechanics';
import type { Ancients } from './game';

type Fighter = Troop & { leader: boolean };

/** A13.2 */
function armiesOf({ scenario, rules, map }: Ground<Ancients>): Fighter[][] {
  const passable = (hex: HexId): boolean => rules.terrain[map.terrain[hex]!]!.entry !== 'impassable';
  const firm = (hex: HexId): boolean => passable(hex) && !rules.terrain[map.terrain[hex]!]!.barsMachines;
  return scenario.sides.map(({ id }) =>
    scenario.pieces
      .filter(({ side }) => side === id)
      .map(({ type, hex }) => {
        const unit = rules.units[type];
        const enters = unit?.traits.includes('machine') ? firm : passable;
        return { hex: map.grid.parse(hex), range: Math.max(1, unit?.range ?? 0), enters, leader: !unit };
      }),
  );
}

/** A3.4: a side wins by its banners, or by destroying every enemy unit. */
export function warnings(ground: Ground<Ancients>): Problem[] {
  const { scenario, rules, map, options } = ground;
  const { objectives = [] } = scenario;
  const found: Problem[] = [];
  if (
    Object.values(rules.cards).every(({ copies, orders }) => !copies || orders === 'mirror' || orders === 'pre-empt')
  ) {
    found.push({
      path: ['rules', 'cards'],
      message: 'no card in the deck gives orders, so nothing can happen (A4.24)',
    });
  }
  const armies = armiesOf(ground);
  const takeable = SIDES.flatMap((side) => {
    const { id, name, banners } = scenario.sides[side]!;
    const [units, enemy] = [armies[side]!.filter(({ leader }) => !leader), armies[enemyOf(side)]!];
    const open = groundOpenTo(map.grid, objectives.length > 0 ? units : []);
    const prizes = objectives.filter((it) => (it.side ?? id) === id && open.has(map.grid.parse(it.hex)));
    const targets = new Set(withinReach(map.grid, units, enemy));
    const most = prizes.length + targets.size;
    const endless = options.replaceLeaders && enemy.some((piece) => piece.leader && targets.has(piece));
    if (most < banners && !endless && enemy.some((piece) => !piece.leader && !targets.has(piece))) {
      const cause =
        most === 0
          ? 'its units can never reach the enemy'
          : `part of the enemy is out of its reach, which leaves it ${most} of the ${banners} banners that it needs`;
      found.push({ path: ['sides', side], message: `${name} cannot win: ${cause} (A3.4)` });
    }
    return prizes;
  });
  for (const [index, objective] of objectives.entries()) {
    if (takeable.includes(objective)) continue;
    const message = `no unit that may take the objective at ${objective.hex} can reach it (A3.4)`;
    found.push({ path: ['objectives', index, 'hex'], message });
  }
  return found;
}

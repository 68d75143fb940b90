import { enemyOf, type HexId, type Piece } from '../../../engine';
import { groundAt, unitsAt } from '../rules/field';
import { kindsIn, prospectOf } from './forces';
import { reaches, type Outlook } from './outlook';

/** The units that a Mobilize order should bring, the readiest first, and what that would gain. */
export interface Muster {
  units: Piece[];
  gain: number;
}

function worthWith(outlook: Outlook, hex: HexId, units: readonly Piece[]): number {
  return outlook.worth(hex, kindsIn(outlook.at, units));
}

/** What some units are worth in a hex, after fighting for it if they must. */
function arrival(outlook: Outlook, hex: HexId, units: readonly Piece[], defenders: readonly Piece[]): number {
  if (defenders.length === 0 || units.length === 0) return worthWith(outlook, hex, units);
  const { at, side, credit, tuning } = outlook;
  const attackers = kindsIn(at, units);
  const { taken, exchange } = prospectOf(attackers, kindsIn(at, defenders));
  const held = outlook.worth(hex, attackers.slice(0, groundAt(at, hex).limit));
  const won = tuning.taking * held + tuning.denying * outlook.prize(hex, enemyOf(side));
  return taken * won + (1 - taken) * outlook.worth(hex, []) + tuning.exchange * credit * exchange + 4 * tuning.attack;
}

/** What it costs to take each unit from where it stands. */
export function leavingCosts(outlook: Outlook, units: readonly Piece[]): Map<Piece, number> {
  const cost = (unit: Piece): number => {
    const garrison = outlook.garrison(unit.hex);
    const rest = garrison.filter((other) => other !== unit);
    return worthWith(outlook, unit.hex, garrison) - worthWith(outlook, unit.hex, rest);
  };
  return new Map(units.map((unit) => [unit, cost(unit)]));
}

/** S3.1, S3.2. `costs` has the units that could come. */
export function musterFor(outlook: Outlook, hex: HexId, costs: readonly (readonly [Piece, number])[]): Muster {
  const { at, side } = outlook;
  let best: Muster = { units: [], gain: 0 };
  if (costs.length === 0) return best;
  const [present, defenders] = [outlook.garrison(hex), unitsAt(at, hex, enemyOf(side))];
  const room = groundAt(at, hex).limit + (defenders.length > 0 ? at.rules.attackExcess : 0) - present.length;
  const wanted = defenders.length > 0 || outlook.prize(hex) > 0 ? outlook.tuning.strongFirst : 0;
  const readiness = ([unit, cost]: readonly [Piece, number]): number =>
    wanted * kindsIn(at, [unit])[0]!.worth - cost + (at.aims?.pull(unit, hex) ?? 0);
  const before = arrival(outlook, hex, present, defenders);

  const coming: Piece[] = [];
  let paid = 0;
  for (const [unit] of costs.toSorted((a, b) => readiness(b) - readiness(a))) {
    if (coming.length >= room) break;
    const left = outlook.garrison(unit.hex).filter((other) => !coming.includes(other));
    const rest = left.filter((other) => other !== unit);
    // The last of a garrison stays if it is worth more there than the whole of this hex.
    const cost = worthWith(outlook, unit.hex, left) - worthWith(outlook, unit.hex, rest);
    if (cost > outlook.prize(hex) + outlook.prize(hex, enemyOf(side)) + 0.5 + (at.aims?.pull(unit, hex) ?? 0)) continue;
    paid += cost;
    coming.push(unit);
    const gain = arrival(outlook, hex, [...present, ...coming], defenders) - before - paid;
    if (gain > best.gain + 0.001) best = { units: [...coming], gain };
  }
  return best;
}

/** The best muster from among the units that are still free. */
export function musterFrom(outlook: Outlook, hex: HexId, free: ReadonlyMap<Piece, number>): Muster {
  const near: [Piece, number][] = [];
  for (const entry of free) if (reaches(outlook.at, entry[0], hex)) near.push(entry);
  return musterFor(outlook, hex, near);
}

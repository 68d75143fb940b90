import { enemyOf, sideNamed, SIDES, type Ground, type HexId, type Problem, type SideId } from '../../../engine';
import type { Medieval } from './game';
import { WIDEST_JUMP } from './orders/crossing';
import { survey, type Survey } from './survey';

type Surveyed = Ground<Medieval> & { survey: Survey };

function isIn({ scenario }: Surveyed, id: number, state: 'rout' | 'captive'): boolean {
  return scenario.pieces[id]!.states?.includes(state) ?? false;
}

/** M1.5: those who keep a side in the battle as it opens. */
function fightersOf(ground: Surveyed, side: SideId): number[] {
  const { armies, kits } = ground.survey;
  const routed = (id: number): boolean => isIn(ground, id, 'rout') && !kits[id]!.traits.includes('stubborn');
  return armies[side]!.filter((id) => !routed(id) && !isIn(ground, id, 'captive'));
}

/**
 * M4.2, M12: every hex that a side could ever stand in. It errs towards more: structures can be knocked down, ledges
 * climbed and horses left behind, and a man may jump whatever he cannot enter.
 */
function roamOf(ground: Surveyed, side: SideId): Set<HexId> {
  const { scenario, map, survey: known } = ground;
  const men = fightersOf(ground, side);
  const swims = men.some((id) => !known.kits[id]!.traits.includes('armour'));
  const roam = new Set(men.map((id) => map.grid.parse(scenario.pieces[id]!.hex)));
  for (const from of roam) {
    for (let direction = 0; direction < 6; direction++) {
      for (let [hex, width] = [from, 0]; width <= WIDEST_JUMP; width++) {
        if (!map.grid.has((hex = map.grid.neighbour(hex, direction)))) break;
        const footing = ground.rules.terrain[map.terrain[hex]!];
        if (!footing || ((footing.foot ?? footing.horse) !== null && (swims || !footing.is.includes('deep')))) {
          roam.add(hex);
          break;
        }
        if (footing.is.includes('blocks')) break;
      }
    }
  }
  return roam;
}

/** M5.5, M19.1: some man or engine of a side could come within reach or range of some hexes. */
function canHit(ground: Surveyed, side: SideId, roam: ReadonlySet<HexId>, targets: ReadonlySet<HexId>): boolean {
  const { scenario, map, survey: known } = ground;
  const range = Math.max(1, ...fightersOf(ground, side).map((id) => known.kits[id]!.missile?.range.long ?? 1));
  // Each ring of hexes about the targets, outwards.
  const gaps = new Map([...targets].map((hex) => [hex, 0]));
  for (const [hex, gap] of gaps) {
    if (gap <= range && roam.has(hex)) return true;
    for (const next of map.grid.around(hex)) if (!gaps.has(next)) gaps.set(next, gap + 1);
  }
  return scenario.pieces.some((piece, id) => {
    const long = sideNamed(scenario, piece.side) === side && known.works[id]?.engine?.range.long;
    return long && (gaps.get(map.grid.parse(piece.hex)) ?? Infinity) <= long;
  });
}

/** M1.6: the most that a side can score, and what it has before anyone moves. */
function scoresOf(ground: Surveyed, side: SideId): { most: number; opening: number } {
  const known = ground.survey;
  const worthOf = (ids: readonly number[]): number => ids.reduce((sum, id) => sum + known.kits[id]!.worth, 0);
  const foes = known.armies[enemyOf(side)]!;
  const objectives = known.objectives[side]!;
  return {
    most: objectives.reduce((sum, { points }) => sum + points, worthOf(foes)),
    opening: worthOf(foes.filter((id) => isIn(ground, id, 'captive'))),
  };
}

function* sideWarnings(ground: Surveyed, side: SideId): Iterable<Problem> {
  const { name, points } = ground.scenario.sides[side]!;
  if (fightersOf(ground, side).length === 0)
    yield {
      path: ['sides', side],
      message: `every man of ${name} is routed or a prisoner, so it loses at once (M1.5)`,
    };
  if (points === undefined) return;
  const [{ most, opening }, path] = [scoresOf(ground, side), ['sides', side, 'points']];
  if (points > most) yield { path, message: `${name} needs ${points} points, and can score at most ${most} (M1.6)` };
  if (opening >= points) yield { path, message: `${name} wins at once, for the prisoners that it starts with (M1.6)` };
}

function* objectiveWarnings(ground: Surveyed, roams: readonly Set<HexId>[]): Iterable<Problem> {
  const { scenario, map, survey: known } = ground;
  for (const [index, { goal, ...objective }] of (scenario.objectives ?? []).entries()) {
    const [side, hex] = [sideNamed(scenario, objective.side), map.grid.parse(objective.hex)];
    const [name, path] = [scenario.sides[side]!.name, ['objectives', index]];
    const listed = scenario.pieces.find((piece, id) => known.works[id] && map.grid.parse(piece.hex) === hex);
    const owner = listed ? sideNamed(scenario, listed.side) : known.built.find((it) => it.hex === hex)?.side;
    if (goal === 'destroy' && owner === side)
      yield { path, message: `${name} may not destroy its own structure at ${objective.hex} (M14.2)` };
    else if (goal === 'hold' ? !roams[side]!.has(hex) : !canHit(ground, side, roams[side]!, new Set([hex])))
      yield { path, message: `nobody of ${name} can get to ${objective.hex}, to ${goal} it (M4.2)` };
  }
}

/** What makes a battle impossible to fight or to win, though it can be opened. */
export function hopeless(given: Ground<Medieval>): Problem[] {
  const ground = { ...given, survey: survey(given) };
  const warnings = SIDES.flatMap((side) => [...sideWarnings(ground, side)]);
  const roams = SIDES.map((side) => roamOf(ground, side));
  if (roams.some(({ size }) => size === 0)) return warnings;
  if (!SIDES.some((side) => canHit(ground, side, roams[side]!, roams[enemyOf(side)]!)))
    warnings.push({ path: ['map'], message: 'the two sides can neither reach nor shoot at each other (M4.2, M5.5)' });
  return [...warnings, ...objectiveWarnings(ground, roams)];
}

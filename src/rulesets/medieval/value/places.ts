import type { Piece } from '../../../engine/board';
import type { HexId } from '../../../hex/grid';
import { FIRE, type MedievalPosition } from '../game';
import { engagers, footingAt, inReach, levelAt, neighboursOf, structureAt, thingAt } from '../ground';
import { foesOf, has, is, isActive, kitOf } from '../men';
import { hindrance } from '../shots';
import { sees } from '../sight';
import { mightOf, valueOf } from '../values';

/** The steps that a wall or a ledge is reckoned to add to a march. */
const OBSTRUCTION = 14;

/** How far each hex is from the nearest goal, going round walls where that is shorter. */
export function distancesTo(at: MedievalPosition, goals: readonly HexId[]): (hex: HexId) => number {
  const { grid } = at.map;
  const far = new Map<HexId, number>();
  const rings: HexId[][] = [[...goals]];
  let reached = 0;
  // Spreads only as far as it is asked about.
  return (wanted) => {
    for (; !far.has(wanted) && reached < rings.length; reached++) {
      for (const hex of rings[reached] ?? []) {
        if (far.has(hex)) continue;
        far.set(hex, reached);
        const { foot, is: traits } = footingAt(at, hex);
        const cost = foot === null || traits.includes('deep') ? OBSTRUCTION : Math.min(2, foot);
        for (const next of grid.around(hex)) {
          if (!far.has(next)) (rings[reached + (inReach(at, hex, next) ? cost : OBSTRUCTION)] ??= []).push(next);
        }
      }
    }
    return far.get(wanted) ?? 0;
  };
}

/** What a side's men make for. Those who carry fire go for what is to be burnt. */
export function goalsOf(at: MedievalPosition, man: Piece): { name: string; hexes: HexId[] } {
  const id = at.scenario.sides[man.side]?.id;
  const open = (goal: string): HexId[] =>
    (at.scenario.objectives ?? [])
      .filter((it) => it.side === id && it.goal === goal)
      .map(({ hex }) => at.map.grid.parse(hex))
      .filter((hex) => at.board.hexes[hex]?.owner === undefined && !thingAt(at, hex, FIRE));
  const fuel = has(at, man, 'torch') || has(at, man, 'incendiaries') ? open('destroy') : [];
  if (fuel.length > 0) return { name: 'fuel', hexes: fuel };
  const foes = foesOf(at, man).filter((foe) => !is(foe, 'captive') && !is(foe, 'rout'));
  return { name: 'foes', hexes: [...open('hold'), ...foes.map(({ hex }) => hex)] };
}

function servesEngine(at: MedievalPosition, man: Piece): boolean {
  return at.map.grid.around(man.hex).some((hex) => {
    const structure = structureAt(at, hex);
    return structure?.side === man.side && at.survey.works[structure.id]?.engine !== undefined;
  });
}

/** What standing beside enemies is worth: the best blow he could join in, less what they could do to him. */
function contact(at: MedievalPosition, man: Piece, hex: HexId): number {
  const foes = neighboursOf(at, hex).filter(
    (foe) => foe.side !== man.side && !is(foe, 'captive') && inReach(at, hex, foe.hex),
  );
  const odds = foes.map((foe) => {
    const allies = engagers(at, foe).filter((ally) => ally !== man);
    return allies.reduce((sum, ally) => sum + mightOf(at, ally) + 2, mightOf(at, man)) / valueOf(at, foe, 'def');
  });
  const threat = foes.filter(isActive).reduce((sum, foe) => sum + mightOf(at, foe), 0) / valueOf(at, man, 'def');
  return 0.06 * Math.min(6, Math.max(0, ...odds)) - 0.035 * Math.min(8, threat);
}

/** A measure of how well a man would stand in each hex. */
export function standing(at: MedievalPosition, man: Piece, distance: (hex: HexId) => number): (hex: HexId) => number {
  const { missile } = kitOf(at, man);
  const foes = foesOf(at, man).filter(isActive);
  const shoots = missile && hindrance(at, man, 'defensive') !== 'noMissiles' && goalsOf(at, man).name === 'foes';
  const keepsPost =
    servesEngine(at, man) || (at.survey.forts[man.side]!.has(man.hex) && (shoots || distance(man.hex) > 7));
  return (hex) => {
    const burning = thingAt(at, hex, FIRE) ? -1 : 0;
    if (keepsPost) return burning + (hex === man.hex ? 0.5 : 0);
    if (!shoots) return burning + contact(at, man, hex) - 0.02 * distance(hex) + (distance(hex) === 0 ? 1 : 0);
    const gapTo = (foe: Piece): number => at.map.grid.distance(hex, foe.hex);
    const nearest = foes.reduce<Piece | undefined>(
      (best, foe) => (best && gapTo(best) <= gapTo(foe) ? best : foe),
      undefined,
    );
    if (!nearest) return burning;
    const [gap, { short }] = [gapTo(nearest), missile.range];
    const awry = Math.max(0, gap - short) + 2 * Math.max(0, Math.min(short, 5) - gap);
    const ground = 0.02 * footingAt(at, hex).cover + 0.02 * levelAt(at, hex);
    return burning + ground - 0.02 * awry + (sees(at, hex, nearest.hex, man) ? 0.06 : 0);
  };
}

import { NOWHERE, type HexId } from '../../hex/grid';
import { roundOf } from '../rules/rounds';
import type { Setting } from '../rules/ruleset';
import { sideNamed, type Scenario } from '../scenario/scenario';
import { NOBODY, type Board, type SideId } from '../state/board';
import { hexesOf } from './hexes';
import { scenarioFor } from './secrets';
import { isNamed, prizeKey, UNTOUCHED } from './state';
import { prizesOf } from './upkeep';
import { isLasting, verbsIn, type Effect } from './vocabulary';

/** Some hexes that a special rule concerns. */
export interface SpecialMark {
  /** A `trigger` is to be reached or held. `terrain` is yet to change. An `aura` lies round a leader, or on special units' ground. */
  kind: 'trigger' | 'enter' | 'exit' | 'objective' | 'terrain' | 'ground' | 'aura' | 'stance';
  hexes: readonly HexId[];
  /** Whom it is for, or `NOBODY` if for either. */
  side: SideId;
  /** Its trigger's place in the scenario. */
  trigger: number;
  /** It is in force now, and not still to come. */
  active: boolean;
  /** Who has scored an objective. */
  holder?: SideId;
  /** What an objective is worth, or an exit for each piece. */
  points?: number;
}

function sideOf(scenario: Scenario, { side, for: name, enter, near }: Effect): SideId {
  const named = name ?? enter ?? near;
  const pieces = scenario.pieces.filter(({ id, group, type }) => named && [id, group, type].includes(named));
  const [only, other] = new Set(pieces.map((piece) => piece.side));
  return sideNamed(scenario, side ?? (other === undefined ? only : undefined) ?? named ?? '');
}

/** The marks of every rule that is in force or still to come; with no board, of them all. Blanks have none. */
export function specialMarks(known: Pick<Setting, 'scenario' | 'map'>, board?: Board): SpecialMark[] {
  const { grid } = known.map;
  const scenario = scenarioFor('all', known.scenario, board);
  const { fired, standing, due, holders } = board?.special ?? UNTOUCHED;
  const auraOf = ({ near, within = 1, side }: Effect): HexId[] => {
    const leaders = board?.pieces.filter((it) => it.hex !== NOWHERE && isNamed(scenario, it, near, side)) ?? [];
    return [...new Set(leaders.flatMap(({ hex }) => grid.within(hex, within)))];
  };
  const marks = (scenario.triggers ?? []).flatMap(({ when = {}, then, repeat }, trigger): SpecialMark[] => {
    const toCome = (!fired[trigger] || repeat === true) && (!board || roundOf(board) <= (when.until ?? Infinity));
    const tested = toCome ? hexesOf(grid, [...(when.reached ?? []), ...(when.held ?? [])]) : [];
    const effects = then.flatMap((it, effect): SpecialMark[] => {
      const active = isLasting(it)
        ? standing.some((entry) => entry.trigger === trigger)
        : due.some((entry) => entry.trigger === trigger && entry.effect === effect);
      const [verb, mark] = [verbsIn(it)[0], { side: sideOf(scenario, it), trigger, active, points: it.points }];
      const hexes = hexesOf(grid, it.objective ?? it.exit ?? it.at);
      if (!active && !toCome) return [];
      if (verb === 'unit') return [{ ...mark, kind: 'aura', hexes: it.near === undefined ? hexes : auraOf(it) }];
      if (verb !== 'objective') return hexes.length > 0 ? [{ ...mark, kind: verb as SpecialMark['kind'], hexes }] : [];
      return prizesOf(hexes, it).map((prize, part) => {
        const holder = holders[prizeKey({ trigger, effect }, part)] ?? NOBODY;
        return { ...mark, kind: verb, hexes: prize, holder, points: it.points ?? 1 };
      });
    });
    return [
      { kind: 'trigger', hexes: tested, side: sideNamed(scenario, when.side ?? ''), trigger, active: false },
      ...effects,
    ];
  });
  return marks.filter(({ hexes }) => hexes.length > 0);
}

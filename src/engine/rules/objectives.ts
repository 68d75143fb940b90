import * as z from 'zod';
import type { HexId } from '../../hex/grid';
import { NOBODY, type Board, type SideId } from '../state/board';
import type { Ground, Turn } from './ruleset';
import { hexLabel, idName, sideNamed } from '../scenario/scenario';

/** An entry of a scenario's `objectives`. What `side` means is the game's to say, and it may add fields. */
export const objectiveSchema = z.looseObject({ hex: hexLabel, side: idName.optional() });

export interface Objective {
  hex: HexId;
  /** `NOBODY` where the scenario names none. */
  side: SideId;
}

/** A scenario's objectives in its own order, with their hexes and sides as numbers. */
export function objectivesOf({ scenario, map }: Pick<Ground, 'scenario' | 'map'>): Objective[] {
  const { objectives = [] } = scenario as { objectives?: z.infer<typeof objectiveSchema>[] };
  return objectives.map(({ hex, side }) => ({
    hex: map.grid.parse(hex),
    side: side === undefined ? NOBODY : sideNamed(scenario, side),
  }));
}

export function ownerOf(board: Board, hex: HexId): SideId {
  return board.hexes[hex]?.owner ?? NOBODY;
}

export function takeHex(turn: Pick<Turn, 'board' | 'emit'>, hex: HexId, owner: SideId): void {
  turn.emit({ kind: 'hex', hex, state: { ...turn.board.hexes[hex], owner } });
}

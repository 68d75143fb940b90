import type { Board, Choice, Setting } from '../../../engine';
import type { Arming } from '../arming';
import { after, type Ahead } from './ahead';
import { attackFor, pieceIn, type Aim, type Draft } from './offered';

interface Arrival {
  board: Board;
  decision: Draft['decision'] | undefined;
  plan: { aims: readonly Aim[] };
}

/**
 * What is armed as a decision comes: a usual choice that has odds to show, or an attack that was aimed before.
 * One that would end the decision is armed only if it was aimed `just` now.
 */
export function armedOnArrival({ board, decision, plan }: Arrival, just?: Aim): Arming | undefined {
  if (!decision) return undefined;
  const usual = decision.choices.every(({ preview }) => preview) && decision.choices.find(({ assumed }) => assumed);
  if (usual) return { picks: [], armed: usual, offeredUp: true };
  const attacks = (just ? [just] : plan.aims).map((aim) => attackFor(aim, decision, board));
  const armed = attacks.find((attack) => attack && (just ?? !attack.early));
  return armed && { picks: armed.picks.slice(0, -1), armed };
}

/** Where a piece must be picked by an action of its own: the pick that would let an aimed attack be armed. */
export function pickForAim(setting: Setting, now: Ahead, aims: readonly Aim[]): Choice | undefined {
  const leadsTo = (aim: Aim, pick: Choice): boolean => {
    const next = pick.leads && pieceIn(pick.picks[0]) === aim.piece ? after(setting, now, pick) : undefined;
    const changesNothing = next?.decision && next.events.length === 0;
    return Boolean(changesNothing && attackFor(aim, next.decision!, now.state.board));
  };
  return aims.flatMap((aim) => now.decision?.choices.find((pick) => leadsTo(aim, pick)) ?? [])[0];
}

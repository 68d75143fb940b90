import { NOBODY, type SideId } from '../../engine/board';
import type { Decision } from '../../engine/decision';
import type { Match } from '../../engine/match';
import type { Viewer } from '../../engine/view';

/** Who is known to be alone with the device, and whether the decider has asked to see their hand. */
export interface Privacy {
  holder: SideId;
  looking: boolean;
}

export const NOBODY_HOLDS: Privacy = { holder: NOBODY, looking: false };

/** Whose eyes the screen is drawn for, and who must first be handed the device. A `person` alone always has it. */
export function viewpoint(
  { record }: Match,
  decision: Decision | undefined,
  { holder, looking }: Privacy,
  person?: SideId,
): { viewer: Viewer; awaited?: SideId } {
  if (person !== undefined) return { viewer: person };
  if (record.hands === 'open' || !decision) return { viewer: 'all' };
  if (!decision.prompt.private && !looking) return { viewer: NOBODY };
  return holder === decision.side ? { viewer: holder } : { viewer: NOBODY, awaited: decision.side };
}

/** A look ends with its decision, and the device counts as passed once the other side is asked anything. */
export function privacyAt(decision: Decision | undefined, { holder }: Privacy): Privacy {
  return { holder: decision?.side === holder ? holder : NOBODY, looking: false };
}

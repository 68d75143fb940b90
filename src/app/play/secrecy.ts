import { NOBODY, type SideId } from '../../engine/state/board';
import type { Decision } from '../../engine/rules/decision';
import type { Viewer } from '../../engine/view/view';

/** Who is known to be alone with a shared device, and whether the decider has asked to see their hand. */
export interface Device {
  holder: SideId;
  looking: boolean;
}

/** `decision` is any change in the match: a move, an undo, or a move made in another tab. */
export type DeviceEvent = 'decision' | 'look' | 'hide' | 'take';

type Asked = Pick<Decision, 'side' | 'prompt'>;

export const ON_THE_TABLE: Device = { holder: NOBODY, looking: false };

/** The side whose secrets the screen has to show. */
function inPrivate(asked: Asked | undefined, looking: boolean): SideId {
  return asked && (asked.prompt.private || looking) ? asked.side : NOBODY;
}

/**
 * A side holds the device from its hand-over for as long as its secrets stay on the screen, and no longer: once the
 * screen is fit for both players, either may have picked it up. A look ends with its decision.
 */
export function deviceAfter(device: Device, event: DeviceEvent, asked: Asked | undefined): Device {
  const looking = event === 'look' || (event === 'take' && device.looking);
  const side = inPrivate(asked, looking);
  return { holder: event === 'take' || side === device.holder ? side : NOBODY, looking };
}

/** Whose eyes a shared screen is drawn for, and who must first be handed the device. A finished battle has no secrets. */
export function viewpoint({ holder, looking }: Device, asked: Asked | undefined): { viewer: Viewer; awaited?: SideId } {
  if (!asked) return { viewer: 'all' };
  const side = inPrivate(asked, looking);
  return side === holder ? { viewer: holder } : { viewer: NOBODY, awaited: side };
}

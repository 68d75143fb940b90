import type { CSSProperties } from 'react';
import type { Field } from '../../campaign/campaign';
import type { SideId } from '../../engine';
import { inColourOf } from '../table/table';

export type Colours = (side: SideId) => CSSProperties;

/** A campaign's sides wear the colours of its first battle throughout. */
export function coloursOf({ setting, seats }: Field): Colours {
  const look = setting.ruleset.look(setting);
  return (side) => inColourOf({ look }, seats[side] ?? side);
}

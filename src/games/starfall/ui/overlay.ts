import type { Overlay, Showing } from '../../../app/panels';

/** S3.1, S3.2: a revealed Mobilize has left its pile, so the hex that it calls units to is marked. */
export function overlay({ deciding }: Showing): Partial<Overlay> {
  const { rule = '', hexes = [] } = deciding?.decision.prompt ?? {};
  if (rule !== 'S3.1' && rule !== 'S3.2') return {};
  return { hexes: hexes.map((hex) => ({ hex, tone: rule === 'S3.2' ? 'attack' : 'move' })) };
}

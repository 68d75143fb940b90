import { attempt } from '../../engine/state/attempt';

/**
 * Carries the id of a match that one tab has saved to the others.
 * Firefox refuses where cookies are blocked. Then nothing is stored, so there is nothing to tell.
 */
export const tabs = attempt(() => new BroadcastChannel('hexfield'));

import { levelAt } from '../ground';
import { doneBy, is, surprises } from '../men';
import type { Effects } from './effect';

/** Ways of attacking, borne by the lead attacker for one combat. */
export const attacks: Effects = {
  opportunity: { rule: 'M4.7', inflicts: () => ({ AR: '–', AW: '–', DR: 'held' }) },
  charge: { rule: 'M7.2', attackColumns: (_, me) => (is(me, 'mounted') ? 2 : 1) },
  fierce: { rule: 'M13.8', attackColumns: 1 },
  'knock-out': { rule: 'M9.2', armour: 2, inflicts: () => ({ DK: 'KO', DW: 'KO', DS: 'KO', HW: 'HKO', HS: 'HKO' }) },
  leap: { rule: 'M9.3', attackTimes: 2 },
  'leap-from-above': {
    rule: 'M9.3',
    attackColumns: ({ defender }, me, at) => doneBy(at, me).leaptFrom! > levelAt(at, defender.hex) && 1,
  },
  'leap-by-surprise': { rule: 'M9.3', attackColumns: (_, me, at) => surprises(at, me) && 1 },
  'leap-at-rider': { rule: 'M9.3', attackColumns: ({ defender }) => is(defender, 'mounted') && -1 },
  unhorse: { rule: 'M9.5', inflicts: () => ({ DW: 'U1', DK: 'U2' }) },
  trip: { rule: 'M9.6', armour: 0, inflicts: () => ({ DK: 'DP', DW: 'DP', AR: 'AP', AW: 'AP' }) },
  overrun: { rule: 'M9.7', armour: 0, mustAdvance: 1, inflicts: () => ({ DW: 'DP', DS: 'DP' }) },
};

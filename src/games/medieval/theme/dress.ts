import { byName, type Dress } from '../../../engine';

const MAILED: Dress = { armour: 'steel', legs: '#aeb6bd' };
const HOSE: Dress = { legs: '#6b5138' };
const KNIGHT: Dress = { ...MAILED, helmet: 'great', shield: 'heater', mount: 'barded-horse' };

/** The standard profiles' usual parts. A man is drawn on his `mount` only while he rides. */
export const usualDress: Record<string, Dress> = byName({
  baron: { ...KNIGHT, weapon: 'standard', trim: '#f3d36b' },
  knight: { ...KNIGHT, weapon: 'lance' },
  'man-at-arms': { ...MAILED, helmet: 'conical', shield: 'kite', weapon: 'mace' },
  'horse-archer': { ...HOSE, helmet: 'cap', weapon: 'bow' },
  sergeant: { ...MAILED, helmet: 'kettle', shield: 'heater', weapon: 'sword' },
  guard: { ...MAILED, helmet: 'kettle', shield: 'heater', weapon: 'halberd' },
  housecarl: { ...MAILED, helmet: 'conical', weapon: 'axe' },
  spearman: { ...HOSE, helmet: 'conical', shield: 'kite', weapon: 'spear' },
  pikeman: { ...HOSE, helmet: 'kettle', weapon: 'pike' },
  berserker: { weapon: 'axe' },
  crossbowman: { ...HOSE, helmet: 'kettle', weapon: 'crossbow' },
  longbowman: { ...HOSE, helmet: 'hood', weapon: 'bow' },
  archer: { ...HOSE, weapon: 'bow' },
  javelinman: { ...HOSE, shield: 'small', weapon: 'javelin' },
  sapper: { ...HOSE, helmet: 'bowl', weapon: 'torch' },
  peasant: { ...HOSE, weapon: 'fork' },
});

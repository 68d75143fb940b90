import { byName, type Dress } from '../../../engine';

const LINE: Dress = { helmet: 'bowl', shield: 'round', weapon: 'spear' };
const RIDER: Dress = { helmet: 'bowl', weapon: 'spear', mount: 'horse' };

/** The standard types' usual parts, which a scenario's armies may replace. */
export const usualDress: Record<string, Dress> = byName({
  'light-infantry': { shield: 'small', weapon: 'javelin' },
  archers: { weapon: 'bow' },
  slingers: { weapon: 'sling' },
  auxilia: { helmet: 'bowl', shield: 'crescent', weapon: 'javelin' },
  warriors: { shield: 'oval', weapon: 'axe' },
  'medium-infantry': LINE,
  'heavy-infantry': { ...LINE, helmet: 'plumed', armour: 'bronze' },
  'war-machine': { helmet: 'bowl', mount: 'ballista' },
  'light-cavalry': { shield: 'small', weapon: 'javelin', mount: 'horse' },
  'horse-archers': { weapon: 'bow', mount: 'horse' },
  'medium-cavalry': { ...RIDER, shield: 'small' },
  'heavy-cavalry': { ...RIDER, weapon: 'lance', armour: 'bronze' },
  cataphracts: { helmet: 'conical', weapon: 'lance', armour: 'steel', mount: 'barded-horse' },
  'light-chariots': { weapon: 'javelin', mount: 'chariot' },
  'heavy-chariots': { ...RIDER, armour: 'bronze', mount: 'chariot' },
  camels: { weapon: 'javelin', mount: 'camel' },
  'armoured-camels': { helmet: 'conical', weapon: 'lance', armour: 'steel', mount: 'camel' },
  elephants: { weapon: 'javelin', mount: 'elephant' },
});

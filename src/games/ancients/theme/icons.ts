import { byName, type Icon } from '../../../engine';

export const pieceIcons: Record<string, Icon> = byName({
  'light-infantry': import.meta.icon('thrown-spear'),
  archers: import.meta.icon('bowman'),
  slingers: import.meta.icon('sling'),
  auxilia: import.meta.icon('spears'),
  warriors: import.meta.icon('crossed-axes'),
  'medium-infantry': import.meta.icon('spartan'),
  'heavy-infantry': import.meta.icon('spartan-helmet'),
  'war-machine': import.meta.icon('ballista'),
  'light-cavalry': import.meta.icon('horse-head'),
  'horse-archers': import.meta.icon('cloaked-figure-on-horseback'),
  'medium-cavalry': import.meta.icon('cavalry'),
  'heavy-cavalry': import.meta.icon('cavalry'),
  cataphracts: import.meta.icon('mounted-knight'),
  'light-chariots': import.meta.icon('chariot'),
  'heavy-chariots': import.meta.icon('chariot'),
  camels: import.meta.icon('camel'),
  'armoured-camels': import.meta.icon('camel-head'),
  elephants: import.meta.icon('elephant'),
  leader: import.meta.icon('centurion-helmet'),
});

export const cardIcons: Record<string, Icon> = byName({
  'light-orders': import.meta.icon('thrown-spear'),
  'medium-orders': import.meta.icon('spartan'),
  'heavy-orders': import.meta.icon('spartan-helmet'),
  'mounted-orders': import.meta.icon('horse-head'),
  'generals-lead': import.meta.icon('centurion-helmet'),
  'lead-left': import.meta.icon('centurion-helmet'),
  'lead-centre': import.meta.icon('centurion-helmet'),
  'lead-right': import.meta.icon('centurion-helmet'),
  'press-the-melee': import.meta.icon('sword-clash'),
  mirror: import.meta.icon('mirror-mirror'),
  volleys: import.meta.icon('arrow-cluster'),
  'quick-march': import.meta.icon('boot-prints'),
  'pre-empt': import.meta.icon('shield-bash'),
  surge: import.meta.icon('rally-the-troops'),
  'line-advance': import.meta.icon('spears'),
  skirmish: import.meta.icon('sling'),
  gallop: import.meta.icon('cavalry'),
  regroup: import.meta.icon('laurel-crown'),
});

export const signs = {
  swords: import.meta.icon('crossed-swords'),
  flag: import.meta.icon('flying-flag'),
  helmet: import.meta.icon('centurion-helmet'),
};

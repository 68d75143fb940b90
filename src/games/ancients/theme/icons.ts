import arrowCluster from 'icon:arrow-cluster';
import ballista from 'icon:ballista';
import bootPrints from 'icon:boot-prints';
import bowman from 'icon:bowman';
import camel from 'icon:camel';
import camelHead from 'icon:camel-head';
import cavalry from 'icon:cavalry';
import centurionHelmet from 'icon:centurion-helmet';
import chariot from 'icon:chariot';
import cloakedFigureOnHorseback from 'icon:cloaked-figure-on-horseback';
import crossedAxes from 'icon:crossed-axes';
import crossedSwords from 'icon:crossed-swords';
import elephant from 'icon:elephant';
import flyingFlag from 'icon:flying-flag';
import horseHead from 'icon:horse-head';
import laurelCrown from 'icon:laurel-crown';
import mirrorMirror from 'icon:mirror-mirror';
import mountedKnight from 'icon:mounted-knight';
import rallyTheTroops from 'icon:rally-the-troops';
import romanShield from 'icon:roman-shield';
import shieldBash from 'icon:shield-bash';
import sling from 'icon:sling';
import spartan from 'icon:spartan';
import spears from 'icon:spears';
import swordClash from 'icon:sword-clash';
import thrownSpear from 'icon:thrown-spear';
import { byName, type Icon } from '../../../engine';

export const pieceIcons: Record<string, Icon> = byName({
  'light-infantry': thrownSpear,
  archers: bowman,
  slingers: sling,
  auxilia: spears,
  warriors: crossedAxes,
  'medium-infantry': spartan,
  'heavy-infantry': romanShield,
  'war-machine': ballista,
  'light-cavalry': horseHead,
  'horse-archers': cloakedFigureOnHorseback,
  'medium-cavalry': cavalry,
  'heavy-cavalry': cavalry,
  cataphracts: mountedKnight,
  'light-chariots': chariot,
  'heavy-chariots': chariot,
  camels: camel,
  'armoured-camels': camelHead,
  elephants: elephant,
  leader: centurionHelmet,
});

export const cardIcons: Record<string, Icon> = byName({
  'light-orders': thrownSpear,
  'medium-orders': spartan,
  'heavy-orders': romanShield,
  'mounted-orders': horseHead,
  'generals-lead': centurionHelmet,
  'lead-left': centurionHelmet,
  'lead-centre': centurionHelmet,
  'lead-right': centurionHelmet,
  'press-the-melee': swordClash,
  mirror: mirrorMirror,
  volleys: arrowCluster,
  'quick-march': bootPrints,
  'pre-empt': shieldBash,
  surge: rallyTheTroops,
  'line-advance': spears,
  skirmish: sling,
  gallop: cavalry,
  regroup: laurelCrown,
});

export const signs = { swords: crossedSwords, flag: flyingFlag, helmet: centurionHelmet };

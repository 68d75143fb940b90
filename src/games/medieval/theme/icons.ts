import arrowsShield from 'icon:arrows-shield';
import ballista from 'icon:ballista';
import barbedSpear from 'icon:barbed-spear';
import barracksTent from 'icon:barracks-tent';
import barricade from 'icon:barricade';
import battleAxe from 'icon:battle-axe';
import bowman from 'icon:bowman';
import brickWall from 'icon:brick-wall';
import brokenShield from 'icon:broken-shield';
import bullHorns from 'icon:bull-horns';
import cartwheel from 'icon:cartwheel';
import catapult from 'icon:catapult';
import crenelCrown from 'icon:crenel-crown';
import crossbow from 'icon:crossbow';
import crossedSwords from 'icon:crossed-swords';
import deadHead from 'icon:dead-head';
import defensiveWall from 'icon:defensive-wall';
import drawbridge from 'icon:drawbridge';
import enrage from 'icon:enrage';
import flame from 'icon:flame';
import flangedMace from 'icon:flanged-mace';
import guards from 'icon:guards';
import horseHead from 'icon:horse-head';
import hourglass from 'icon:hourglass';
import hut from 'icon:hut';
import knightBanner from 'icon:knight-banner';
import ladder from 'icon:ladder';
import medievalGate from 'icon:medieval-gate';
import mountainClimbing from 'icon:mountain-climbing';
import nightSleep from 'icon:night-sleep';
import oldWagon from 'icon:old-wagon';
import pikeman from 'icon:pikeman';
import pitchfork from 'icon:pitchfork';
import pocketBow from 'icon:pocket-bow';
import prayer from 'icon:prayer';
import siegeRam from 'icon:siege-ram';
import siegeTower from 'icon:siege-tower';
import spears from 'icon:spears';
import spikedFence from 'icon:spiked-fence';
import stable from 'icon:stable';
import stakesFence from 'icon:stakes-fence';
import stoneWall from 'icon:stone-wall';
import swordman from 'icon:swordman';
import table from 'icon:table';
import targeting from 'icon:targeting';
import torch from 'icon:torch';
import trebuchet from 'icon:trebuchet';
import vikingHead from 'icon:viking-head';
import visoredHelm from 'icon:visored-helm';
import watchtower from 'icon:watchtower';
import window from 'icon:window';
import windSlap from 'icon:wind-slap';
import woodenDoor from 'icon:wooden-door';
import { byName, type Icon } from '../../../engine';
import type { State } from '../rules/game';

export const pieceIcons: Record<string, Icon> = byName({
  baron: crenelCrown,
  knight: visoredHelm,
  'man-at-arms': flangedMace,
  'horse-archer': pocketBow,
  sergeant: swordman,
  guard: guards,
  housecarl: battleAxe,
  spearman: spears,
  pikeman,
  berserker: vikingHead,
  crossbowman: crossbow,
  longbowman: bowman,
  archer: pocketBow,
  javelinman: barbedSpear,
  sapper: torch,
  peasant: pitchfork,
  horse: horseHead,
  fire: flame,
  body: deadHead,
  'dead-horse': horseHead,
  wall: brickWall,
  'fortified-wall': stoneWall,
  battlement: defensiveWall,
  door: woodenDoor,
  'reinforced-door': medievalGate,
  window,
  drawbridge,
  hut,
  tent: barracksTent,
  table,
  cart: cartwheel,
  wagon: oldWagon,
  barricade,
  stakes: stakesFence,
  screen: spikedFence,
  mantlet: arrowsShield,
  ram: siegeRam,
  cat: stable,
  'siege-tower': siegeTower,
  belfry: watchtower,
  'hand-ladder': ladder,
  'mobile-ladder': ladder,
  ballista,
  catapult,
  mangonel: catapult,
  onager: catapult,
  perrier: trebuchet,
  scorpion: ballista,
  trebuchet,
});

/** The states that are pinned on a piece. The theme draws the others in its own way. */
export const stateIcons: Partial<Record<State, Icon>> = {
  fatigued: nightSleep,
  enraged: enrage,
  frenzied: bullHorns,
  charging: windSlap,
  braced: spears,
  exposed: brokenShield,
  duelling: crossedSwords,
  aiming: targeting,
  paired: crossbow,
  pinned: arrowsShield,
  climbing: mountainClimbing,
  undaunted: prayer,
  stubborn: prayer,
  fanatic: prayer,
  unloaded: hourglass,
};

export const pointIcon = knightBanner;

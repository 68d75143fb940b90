import aerialSignal from 'icon:aerial-signal';
import anchor from 'icon:anchor';
import ants from 'icon:ants';
import armorUpgrade from 'icon:armor-upgrade';
import autoRepair from 'icon:auto-repair';
import barrier from 'icon:barrier';
import battleTank from 'icon:battle-tank';
import bigWave from 'icon:big-wave';
import bombingRun from 'icon:bombing-run';
import brightExplosion from 'icon:bright-explosion';
import brokenSkull from 'icon:broken-skull';
import butterfly from 'icon:butterfly';
import candleLight from 'icon:candle-light';
import candles from 'icon:candles';
import cannonShot from 'icon:cannon-shot';
import cardDraw from 'icon:card-draw';
import circularSawblade from 'icon:circular-sawblade';
import cloak from 'icon:cloak';
import coffin from 'icon:coffin';
import cog from 'icon:cog';
import cowled from 'icon:cowled';
import crossedPistols from 'icon:crossed-pistols';
import crosshair from 'icon:crosshair';
import crystalBall from 'icon:crystal-ball';
import curvyKnife from 'icon:curvy-knife';
import deliveryDrone from 'icon:delivery-drone';
import distressSignal from 'icon:distress-signal';
import dustCloud from 'icon:dust-cloud';
import eclipseFlare from 'icon:eclipse-flare';
import energySword from 'icon:energy-sword';
import eyeTarget from 'icon:eye-target';
import factory from 'icon:factory';
import fallingStar from 'icon:falling-star';
import fastForwardButton from 'icon:fast-forward-button';
import floatingCrystal from 'icon:floating-crystal';
import fly from 'icon:fly';
import healthNormal from 'icon:health-normal';
import hoodedFigure from 'icon:hooded-figure';
import jetFighter from 'icon:jet-fighter';
import layeredArmor from 'icon:layered-armor';
import lightningFrequency from 'icon:lightning-frequency';
import meditation from 'icon:meditation';
import meltingMetal from 'icon:melting-metal';
import mineExplosion from 'icon:mine-explosion';
import missileSwarm from 'icon:missile-swarm';
import mite from 'icon:mite';
import mortar from 'icon:mortar';
import mute from 'icon:mute';
import nails from 'icon:nails';
import openBook from 'icon:open-book';
import padlockOpen from 'icon:padlock-open';
import pointySword from 'icon:pointy-sword';
import radarDish from 'icon:radar-dish';
import ringingBell from 'icon:ringing-bell';
import roundStar from 'icon:round-star';
import sawClaw from 'icon:saw-claw';
import shield from 'icon:shield';
import sightDisabled from 'icon:sight-disabled';
import smokingVolcano from 'icon:smoking-volcano';
import soundWaves from 'icon:sound-waves';
import spaceSuit from 'icon:space-suit';
import spaceship from 'icon:spaceship';
import speedometer from 'icon:speedometer';
import spikyExplosion from 'icon:spiky-explosion';
import strafe from 'icon:strafe';
import sunbeams from 'icon:sunbeams';
import targeting from 'icon:targeting';
import turbine from 'icon:turbine';
import twoCoins from 'icon:two-coins';
import walkingTurret from 'icon:walking-turret';
import wireframeGlobe from 'icon:wireframe-globe';
import zeppelin from 'icon:zeppelin';
import { byName, type Icon } from '../../../engine';

export const unitIcons: Record<string, Icon> = byName({
  picket: spaceSuit,
  bulwark: battleTank,
  mortar,
  kestrel: jetFighter,
  ironclad: spaceship,
  spotter: radarDish,
  mite,
  riveter: walkingTurret,
  grinder: circularSawblade,
  gnat: fly,
  slagbarge: zeppelin,
  tinker: deliveryDrone,
  pilgrim: hoodedFigure,
  lancer: energySword,
  veil: cowled,
  moth: butterfly,
  reliquary: floatingCrystal,
  cantor: ringingBell,
});

export const cardIcons: Record<string, Icon> = byName({
  'rifle-drill': crossedPistols,
  crossfire: crosshair,
  'hull-down': layeredArmor,
  'ranging-shot': targeting,
  barrage: bombingRun,
  stoop: strafe,
  broadside: cannonShot,
  'flak-curtain': spikyExplosion,
  'spare-plating': armorUpgrade,
  'full-salvo': missileSwarm,
  'marker-flare': distressSignal,
  'tapped-lines': aerialSignal,
  barricades: barrier,
  'pile-on': ants,
  'hot-rivets': nails,
  static: lightningFrequency,
  'chew-through': sawClaw,
  shrapnel: mineExplosion,
  'clog-intakes': turbine,
  pour: meltingMetal,
  'cinder-cloud': smokingVolcano,
  overclock: speedometer,
  'play-scrap': brokenSkull,
  'field-weld': autoRepair,
  'old-blueprints': wireframeGlobe,
  'high-tide': bigWave,
  procession: candles,
  'long-light': sunbeams,
  vigil: candleLight,
  'quiet-knife': curvyKnife,
  dustfall: dustCloud,
  hush: mute,
  'last-rites': coffin,
  unsealing: padlockOpen,
  litany: openBook,
  'shatter-note': soundWaves,
  pall: cloak,
  augury: crystalBall,
  contemplation: meditation,
  mobilize: fastForwardButton,
  build: factory,
  resupply: cardDraw,
});

export const emblems: Record<string, Icon> = byName({
  'harbor-league': anchor,
  'rust-tide': cog,
  'pale-synod': eclipseFlare,
});

export const signs = {
  points: roundStar,
  credits: twoCoins,
  attack: pointySword,
  health: shield,
  assist: healthNormal,
  cloaked: sightDisabled,
  detector: eyeTarget,
  splash: brightExplosion,
  unknown: fallingStar,
};

import { byName, dressOf, mapValues, objectivesOf, text } from '../../../engine';
import type { Badge, CardLook, DieFace, Look, PieceLook, Setting } from '../../../engine';
import { BANNERS, DECK, DISCARDS, HANDS, PLAYED, type Ancients } from '../rules/game';
import { usualDress } from './dress';
import { cardIcons, pieceIcons, signs } from './icons';
import { LEADER } from '../rules/tables';
import type { CardType } from '../rules/tables/cards';
import { DIE, FACES, MORALE_DIE } from '../rules/tables/dice';
import type { UnitClass, UnitType } from '../rules/tables/units';

const SIDE_COLOURS = ['#a3281f', '#26477d'];

const BADGES: Record<UnitClass, Badge> = {
  light: { shape: 'circle', colour: '#3f9d45' },
  medium: { shape: 'triangle', colour: '#2f83d0' },
  heavy: { shape: 'square', colour: '#d9352a' },
};

const BRUSHES: Record<string, string> = byName({
  open: 'grass',
  'broken-ground': 'rocks',
  rampart: 'earthwork',
  'steep-hill': 'crag',
});

/** The standard type that a designer's own is drawn as, unless it names one. */
const ARM_LOOKS: Record<UnitType['arm'], string> = {
  foot: 'medium-infantry',
  cavalry: 'medium-cavalry',
  chariot: 'heavy-chariots',
  camel: 'camels',
  elephant: 'elephants',
};

function unitLook({ sides }: Ancients['scenario'], unit: UnitType, type: string): PieceLook {
  const like = [unit.looksLike ?? type, ARM_LOOKS[unit.arm]].find((name) => pieceIcons[name])!;
  const dress = dressOf(sides, type, usualDress[like]!);
  return { icon: pieceIcons[like]!, shape: 'block', fullStrength: unit.blocks, badge: BADGES[unit.class], dress };
}

function cardLook(card: CardType, face: string): CardLook {
  return {
    name: text(`card.${face}`),
    effect: text(`effect.${face}`),
    rule: card.rule,
    icon: cardIcons[face] ?? signs.flag,
    ...(card.orders === 'sections' && { sections: card.sections }),
    ...(card.troops in BADGES && { colour: BADGES[card.troops as UnitClass].colour }),
  };
}

function dieFace(face: (typeof FACES)[number], index: number): DieFace {
  const label = text(`die-${DIE}.${index + 1}`);
  return face === 'swords' || face === 'flag' || face === 'helmet'
    ? { label, icon: signs[face] }
    : { label, badge: BADGES[face] };
}

export function look({ scenario, rules, map, survey }: Setting<Ancients>): Look {
  const hit = { tone: 'hit', hits: 1 } as const;
  return {
    theme: scenario.map.climate === 'arid' ? 'desert' : 'meadow',
    sides: scenario.sides.map((side, index) => ({ colour: side.colour ?? SIDE_COLOURS[index]! })),
    terrain: mapValues(rules.terrain, ({ looksLike }, name) => BRUSHES[looksLike ?? name] ?? looksLike ?? name),
    hexsides: { wall: 'palisade' },
    dividers: survey.dividers,
    objectives: objectivesOf({ scenario, map }),
    pieces: {
      ...mapValues(rules.units, (unit, type) => unitLook(scenario, unit, type)),
      [LEADER]: {
        icon: signs.helmet,
        shape: 'disc',
        fullStrength: 1,
      },
    },
    markers: { ordered: { style: 'glow' }, spent: { style: 'dim' } },
    dice: {
      [DIE]: FACES.map(dieFace),
      [MORALE_DIE.id]: Array.from({ length: MORALE_DIE.faces }, (_, face) => ({
        label: text(`die-${MORALE_DIE.id}.${face + 1}`),
      })),
    },
    meanings: {
      hit,
      sword: hit,
      class: hit,
      flag: { tone: 'retreat' },
      miss: { tone: 'miss' },
      pass: { tone: 'miss' },
      kill: { tone: 'hit' },
      safe: { tone: 'miss' },
      light: { tone: 'hit' },
      medium: { tone: 'hit' },
      heavy: { tone: 'hit' },
      any: { tone: 'hit' },
      none: { tone: 'miss' },
    },
    cards: mapValues(rules.cards, cardLook),
    hands: HANDS,
    inPlay: [PLAYED],
    piles: [DECK, DISCARDS],
    tracks: [{ id: BANNERS, icon: signs.flag, goal: scenario.sides.map((side) => side.banners) }],
  };
}

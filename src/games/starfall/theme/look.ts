import { SIDES, text, type CardLook, type Livery, type Look, type PieceLook, type Setting } from '../../../engine';
import { effectText } from '../rules/facts';
import { CREDITS, POINTS, ROUND_PHASES, type Starfall } from '../rules/game';
import { cardIcons, emblems, signs, unitIcons } from './icons';
import { ORDERS, type Rules } from '../rules/tables';
import type { Terrain } from '../rules/tables/terrain';
import type { UnitType } from '../rules/tables/units';
import { handOf, ORDER_PILES } from '../rules/zones';

/** For a side that picks its faction in play: steel and slate, like the light and dark faces of its pieces. */
const SIDE_COLOURS = ['#71838f', '#414c63'];

const CARD_RULES = { combat: 'S9.4', reinforcement: 'S9.5', start: 'S9.5' };
const ORDER_RULES = { mobilize: 'S3.1', build: 'S3.3', resupply: 'S3.4' };

function eachOf<From, To>(table: Record<string, From>, make: (name: string, entry: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, make(name, entry)]));
}

function cardLooks(rules: Rules, colourOf: (faction: string) => string | undefined): Record<string, CardLook> {
  const named = (face: string): Pick<CardLook, 'name' | 'icon'> => ({
    name: text(`card.${face}`),
    icon: cardIcons[face] ?? signs.unknown,
  });
  const supplies = { cards: rules.resupply.cards, credits: text('credits', { count: rules.resupply.credits }) };
  return Object.fromEntries([
    ...Object.entries(rules.cards).map(([face, card]): [string, CardLook] => [
      face,
      {
        ...named(face),
        effect: effectText(card),
        rule: CARD_RULES[card.type],
        colour: colourOf(card.faction),
      },
    ]),
    ...ORDERS.map((order): [string, CardLook] => [
      order,
      { ...named(order), effect: text(`effect.${order}`, supplies), rule: ORDER_RULES[order] },
    ]),
  ]);
}

/** The theme reads a hex's limit and yields from its brush. */
function brushOf(name: string, { looksLike = name, limit, points, credits }: Terrain): string {
  return [looksLike, limit, points, credits].join(':');
}

export function look({ scenario, rules }: Setting<Starfall>): Look {
  const colourOf = (faction: string): string | undefined =>
    scenario.sides.find((side) => side.faction === faction)?.colour ?? rules.factions[faction]?.colour;
  const livery = (faction: string): Livery => ({
    colour: colourOf(faction)!,
    emblem: emblems[faction] ?? signs.unknown,
  });
  const unitLook = (type: string, { looksLike = type, faction, kind, keywords }: UnitType): PieceLook => ({
    icon: unitIcons[looksLike] ?? signs.unknown,
    shape: 'block',
    fullStrength: 1,
    colour: colourOf(faction),
    flying: kind === 'air',
    signs: keywords.map((keyword) => signs[keyword]),
  });
  return {
    theme: 'starfall/starfield',
    sides: scenario.sides.map(({ colour, faction }, side) =>
      faction === undefined ? { colour: colour ?? SIDE_COLOURS[side]! } : livery(faction),
    ),
    factions: eachOf(rules.factions, livery),
    terrain: eachOf(rules.terrain, brushOf),
    hexsides: {},
    dividers: [],
    objectives: [],
    pieces: eachOf(rules.units, unitLook),
    markers: {},
    dice: {},
    meanings: {},
    cards: cardLooks(rules, colourOf),
    hands: SIDES.map(handOf),
    inPlay: [],
    piles: [],
    hexPiles: ORDER_PILES,
    tracks: [
      { id: POINTS, icon: signs.points, goal: SIDES.map(() => rules.pointsToWin) },
      { id: CREDITS, icon: signs.credits },
    ],
    phases: ROUND_PHASES,
  };
}

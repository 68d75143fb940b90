import { mapValues, SIDES, text } from '../../../engine';
import type { CardLook, Livery, Look, PieceLook, Setting } from '../../../engine';
import { effectText } from '../rules/facts';
import { CREDITS, POINTS, ROUND_PHASES, type Starfall } from '../rules/game';
import { cardIcons, emblems, signs, unitIcons } from './icons';
import type { Rules } from '../rules/tables';
import type { Terrain } from '../rules/tables/terrain';
import type { UnitType } from '../rules/tables/units';
import { handOf, ORDER_PILES } from '../rules/zones';

/** For a side that picks its faction in play: steel and slate, like the light and dark faces of its pieces. */
const SIDE_COLOURS = ['#71838f', '#414c63'];

const CARD_RULES = { combat: 'S9.4', reinforcement: 'S9.5', start: 'S9.5' };
const ORDER_RULES = { mobilize: 'S3.1', build: 'S3.3', resupply: 'S3.4' };

function cardLooks(rules: Rules, colourOf: (faction: string) => string | undefined): Record<string, CardLook> {
  const named = (face: string): Pick<CardLook, 'name' | 'icon'> => ({
    name: text(`card.${face}`),
    icon: cardIcons[face] ?? signs.unknown,
  });
  const supplies = { cards: rules.resupply.cards, credits: text('credits', { count: rules.resupply.credits }) };
  const cards = mapValues(rules.cards, (card, face) => ({
    ...named(face),
    effect: effectText(card),
    rule: CARD_RULES[card.type],
    colour: colourOf(card.faction),
  }));
  const orders = mapValues(ORDER_RULES, (rule, order) => ({
    ...named(order),
    effect: text(`effect.${order}`, supplies),
    rule,
  }));
  return { ...cards, ...orders };
}

/** The theme reads a hex's limit and yields from its brush. */
function brushOf({ looksLike, limit, points, credits }: Terrain, name: string): string {
  return [looksLike ?? name, limit, points, credits].join(':');
}

export function look({ scenario, rules }: Setting<Starfall>): Look {
  const colourOf = (faction: string): string | undefined =>
    scenario.sides.find((side) => side.faction === faction)?.colour ?? rules.factions[faction]?.colour;
  const livery = (faction: string): Livery => ({
    colour: colourOf(faction)!,
    emblem: emblems[faction] ?? signs.unknown,
  });
  const unitLook = ({ looksLike, faction, kind, keywords }: UnitType, type: string): PieceLook => ({
    icon: unitIcons[looksLike ?? type] ?? signs.unknown,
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
    factions: mapValues(rules.factions, (_, faction) => livery(faction)),
    terrain: mapValues(rules.terrain, brushOf),
    hexsides: {},
    dividers: [],
    objectives: [],
    pieces: mapValues(rules.units, unitLook),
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

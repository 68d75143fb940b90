import { SIDES } from '../../engine/board';
import type { CardLook, Look } from '../../engine/look';
import type { Setting } from '../../engine/ruleset';
import { text } from '../../engine/text';
import { effectText } from './facts';
import { CREDITS, POINTS, type Starfall } from './game';
import { cardIcons, signs, unitIcons } from './icons';
import { ORDERS, type Rules } from './tables';
import { deckOf, discardsOf, handOf } from './zones';

/** Until a side has a faction. */
const SIDE_COLOURS = ['#3f8f8a', '#8c7a3f'];

const CARD_RULES = { combat: 'S9.4', reinforcement: 'S9.5', start: 'S9.5' };
const ORDER_RULES = { mobilize: 'S3.1', build: 'S3.3', resupply: 'S3.4' };

function cardLooks(rules: Rules): Record<string, CardLook> {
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
        colour: rules.factions[card.faction]?.colour,
      },
    ]),
    ...ORDERS.map((order): [string, CardLook] => [
      order,
      { ...named(order), effect: text(`effect.${order}`, supplies), rule: ORDER_RULES[order] },
    ]),
  ]);
}

export function look({ scenario, rules }: Setting<Starfall>): Look {
  return {
    theme: 'starfield',
    sides: scenario.sides.map(({ colour, faction = '' }, side) => ({
      colour: colour ?? rules.factions[faction]?.colour ?? SIDE_COLOURS[side]!,
    })),
    terrain: Object.fromEntries(Object.entries(rules.terrain).map(([name, { looksLike = name }]) => [name, looksLike])),
    hexsides: {},
    dividers: [],
    objectives: [],
    pieces: Object.fromEntries(
      Object.entries(rules.units).map(([type, { looksLike = type }]) => [
        type,
        { icon: unitIcons[looksLike] ?? signs.unknown, shape: 'block', fullStrength: 1 },
      ]),
    ),
    markers: {},
    dice: {},
    meanings: {},
    cards: cardLooks(rules),
    hands: SIDES.map(handOf),
    inPlay: [],
    piles: SIDES.flatMap((side) => [deckOf(side), discardsOf(side)]),
    tracks: [
      { id: POINTS, icon: signs.points, goal: SIDES.map(() => rules.pointsToWin) },
      { id: CREDITS, icon: signs.credits },
    ],
  };
}

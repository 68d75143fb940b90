import {
  newBoard,
  newPiece,
  sideNamed,
  SIDES,
  type Board,
  type Card,
  type Piece,
  type Setting,
  type SideId,
  type State,
} from '../../../engine';
import { newDeck } from '../../../mechanics';
import { CREDITS, POINTS, type Starfall, type Step } from './game';
import { ORDERS, type Rules } from './tables';
import { callSign } from './units';
import { boxOf, deckOf, discardsOf, handOf, pileAt, spentOf, tokensOf } from './zones';

function factionDeck(rules: Rules, faction: string): Card[] {
  const cards = Object.entries(rules.cards).filter(([, card]) => card.faction === faction);
  return newDeck(faction, Object.fromEntries(cards));
}

/** Takes a card that the scenario's check has made sure of. */
function take(cards: Card[], face: string, owner: SideId): Card {
  const index = cards.findIndex((card) => card.face === face);
  return { ...cards.splice(index, 1)[0]!, owner, seenBy: 'owner' };
}

/** S2.2. Each side's tokens have their own back. */
function tokensFor(rules: Rules, side: SideId): Card[] {
  const tokens = Object.fromEntries(ORDERS.map((order) => [order, { copies: rules.tokens[order] }]));
  return newDeck(tokensOf(side), tokens, side).map((token) => ({ ...token, seenBy: 'owner' }));
}

function zonesOf({ scenario, rules, map }: Setting<Starfall>): Board['zones'] {
  const zones: Record<string, Card[]> = {};
  scenario.sides.forEach(({ faction, hand = [] }, side) => {
    const deck = faction === undefined ? [] : factionDeck(rules, faction);
    zones[deckOf(side)] = deck;
    zones[handOf(side)] = hand.map((face) => take(deck, face, side));
    zones[discardsOf(side)] = [];
    zones[tokensOf(side)] = tokensFor(rules, side);
    zones[spentOf(side)] = [];
  });
  const taken = scenario.sides.map(({ faction }) => faction);
  for (const faction of taken.includes(undefined) ? Object.keys(rules.factions) : []) {
    if (!taken.includes(faction)) zones[boxOf(faction)] = factionDeck(rules, faction);
  }
  for (const { side: id, order, hex } of scenario.orders ?? []) {
    const side = sideNamed(scenario, id);
    (zones[pileAt(map.grid.parse(hex))] ??= []).push(take(zones[tokensOf(side)]!, order, side));
  }
  return zones;
}

function piecesOf({ scenario, map }: Setting<Starfall>): Piece[] {
  const pieces: Piece[] = [];
  for (const { side, type, name = callSign(scenario, type, pieces), hex } of scenario.pieces) {
    const place = { side: sideNamed(scenario, side), hex: map.grid.parse(hex) };
    pieces.push(newPiece({ id: pieces.length, type, name, strength: 1, ...place }));
  }
  return pieces;
}

/** S1.3, S1.4: the first side listed is the first player. */
export function setup(setting: Setting<Starfall>): State<Starfall> {
  const { scenario, rules, map, survey } = setting;
  const { sides, muster = false, orders = [] } = scenario;
  const steps: Step[] = [
    ...SIDES.filter((side) => !sides[side]!.faction).map((side): Step => ({ kind: 'pickFaction', side })),
    ...(muster ? SIDES : []).map((side): Step => ({ kind: 'muster', side })),
    { kind: 'deal' },
    { kind: 'startRound' },
  ];
  const homes = sides.map(({ faction = null }, side) => [survey.homes[side], { owner: side, props: { faction } }]);
  const tracks = {
    [POINTS]: sides.map(({ points = 0 }) => points),
    [CREDITS]: sides.map(({ credits = muster ? rules.musterCredits : 0 }) => credits),
  };
  return {
    board: newBoard({ pieces: piecesOf(setting), hexes: Object.fromEntries(homes), zones: zonesOf(setting), tracks }),
    vars: { first: 0, piles: [...new Set(orders.map(({ hex }) => map.grid.parse(hex)))], battle: null },
    stack: steps.reverse(),
  };
}

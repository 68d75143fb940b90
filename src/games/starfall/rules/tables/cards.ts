import * as z from 'zod';
import { idName } from '../../../../engine';
import { ANY } from '../../../../mechanics';
import { figure, KINDS } from './units';

/** S9.1. On a start-of-battle card, an ability applies in every skirmish. */
const abilitySchema = z.discriminatedUnion('does', [
  z.object({ does: z.enum(['attack', 'health']), amount: figure, when: z.enum([...KINDS, 'supported']).optional() }),
  z.object({ does: z.literal('splash'), kind: z.enum([...KINDS, ANY]) }),
  z.object({ does: z.literal('draw'), amount: figure }),
  z.object({ does: z.enum(['cloak', 'detect', 'jam', 'expose']) }),
]);

export type Ability = z.infer<typeof abilitySchema>;

const values = z.object({ attack: figure, health: figure });
const common = { faction: idName, copies: z.int().min(0).max(40), abilities: z.array(abilitySchema) };

/** S4.2 */
export const cardSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('combat'), ...common, icons: z.array(idName), major: values, minor: values }),
  z.object({ type: z.literal('reinforcement'), ...common, icons: z.array(idName), specialty: z.boolean() }),
  z.object({ type: z.literal('start'), ...common }),
]);

export type CardType = z.infer<typeof cardSchema>;

type Pair = [attack: number, health: number];
type Row = (faction: string) => CardType;

function combat(copies: number, icons: string[], major: Pair, minor: Pair, ...abilities: Ability[]): Row {
  const [big, small] = [major, minor].map(([attack, health]) => ({ attack, health }));
  return (faction) => ({ type: 'combat', faction, copies, icons, major: big!, minor: small!, abilities });
}

function reinforcement(copies: number, icons: string[], ...abilities: Ability[]): Row {
  return (faction) => ({ type: 'reinforcement', faction, copies, icons, specialty: false, abilities });
}

/** A reinforcement card with the specialty-support icon. */
function specialty(copies: number, icons: string[], ...abilities: Ability[]): Row {
  return (faction) => ({ type: 'reinforcement', faction, copies, icons, specialty: true, abilities });
}

function start(copies: number, ...abilities: Ability[]): Row {
  return (faction) => ({ type: 'start', faction, copies, abilities });
}

function deck(faction: string, rows: Record<string, Row>): Record<string, CardType> {
  return Object.fromEntries(Object.entries(rows).map(([face, row]) => [face, row(faction)]));
}

/** S9.4, S9.5 */
// prettier-ignore
export const cards: Record<string, CardType> = {
  ...deck('harbor-league', {
    'rifle-drill':    combat(2, ['picket'],              [5, 5], [4, 4]),
    crossfire:        combat(2, ['picket', 'bulwark'],   [6, 5], [4, 4], { does: 'attack', amount: 1, when: 'supported' }),
    'hull-down':      combat(2, ['bulwark'],             [6, 8], [4, 5]),
    'ranging-shot':   combat(1, ['mortar'],              [9, 6], [5, 3]),
    barrage:          combat(2, ['mortar'],              [8, 6], [5, 4], { does: 'splash', kind: 'ground' }),
    stoop:            combat(2, ['kestrel'],             [6, 6], [4, 5], { does: 'attack', amount: 2, when: 'air' }),
    broadside:        combat(2, ['ironclad'],            [8, 9], [5, 5]),
    'flak-curtain':   combat(1, ['kestrel', 'ironclad'], [7, 7], [5, 4], { does: 'splash', kind: 'air' }),
    'spare-plating':  reinforcement(2, ['picket', 'bulwark', 'mortar'], { does: 'health', amount: 2 }),
    'full-salvo':     reinforcement(1, ['kestrel', 'ironclad'], { does: 'attack', amount: 2 }),
    'marker-flare':   specialty(1, ['spotter'], { does: 'detect' }, { does: 'attack', amount: 1 }),
    'tapped-lines':   start(1, { does: 'expose' }),
    barricades:       start(1, { does: 'health', amount: 1 }),
  }),
  ...deck('rust-tide', {
    'pile-on':        combat(3, ['mite'],                [4, 4], [4, 3], { does: 'attack', amount: 2, when: 'supported' }),
    'hot-rivets':     combat(2, ['riveter'],             [6, 5], [4, 4]),
    static:           combat(1, ['mite', 'riveter'],     [5, 5], [4, 4], { does: 'jam' }),
    'chew-through':   combat(2, ['grinder'],             [8, 9], [5, 4]),
    shrapnel:         combat(1, ['grinder'],             [8, 7], [5, 4], { does: 'splash', kind: 'ground' }),
    'clog-intakes':   combat(2, ['gnat'],                [8, 5], [4, 4]),
    pour:             combat(2, ['slagbarge'],           [8, 7], [5, 4]),
    'cinder-cloud':   combat(1, ['gnat', 'slagbarge'],   [7, 6], [4, 4], { does: 'splash', kind: ANY }),
    overclock:        reinforcement(2, ['mite', 'riveter', 'grinder'], { does: 'attack', amount: 2 }),
    'play-scrap':     reinforcement(1, ['mite', 'gnat'], { does: 'cloak' }),
    'field-weld':     specialty(1, ['tinker'], { does: 'health', amount: 2 }),
    'old-blueprints': start(1, { does: 'draw', amount: 2 }),
    'high-tide':      start(1, { does: 'attack', amount: 1 }),
  }),
  ...deck('pale-synod', {
    procession:       combat(3, ['pilgrim'],             [6, 6], [4, 4]),
    'long-light':     combat(2, ['lancer'],              [7, 6], [4, 5]),
    vigil:            combat(1, ['pilgrim', 'lancer'],   [5, 7], [4, 5], { does: 'cloak' }),
    'quiet-knife':    combat(2, ['veil'],                [8, 5], [5, 3]),
    dustfall:         combat(2, ['moth'],                [6, 5], [4, 4], { does: 'attack', amount: 1, when: 'ground' }),
    hush:             combat(1, ['veil', 'moth'],        [7, 5], [5, 4], { does: 'jam' }),
    'last-rites':     combat(2, ['reliquary'],           [9, 8], [5, 5]),
    unsealing:        combat(1, ['reliquary'],           [8, 8], [5, 4], { does: 'splash', kind: ANY }),
    litany:           reinforcement(2, ['pilgrim', 'lancer', 'reliquary'], { does: 'attack', amount: 1 }, { does: 'health', amount: 1 }),
    'shatter-note':   specialty(1, ['cantor'], { does: 'splash', kind: ANY }),
    pall:             specialty(1, ['cantor'], { does: 'cloak' }),
    augury:           start(1, { does: 'expose' }),
    contemplation:    start(1, { does: 'draw', amount: 2 }),
  }),
};

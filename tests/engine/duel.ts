import * as z from 'zod';
import { cardsIn, enemyOf, newBoard, newPiece, SIDES } from '../../src/engine/state/board';
import { act, startMatch } from '../../src/engine/record/match';
import { hexLabel, idName, pieceSchema, scenarioSchema, sideNamed } from '../../src/engine/scenario/scenario';
import { settingOf } from '../../src/engine/scenario/setting';
import { because, text, who } from '../../src/engine/text/text';
import { DIRECTIONS } from '../../src/hex/directions';
import { NOWHERE } from '../../src/hex/grid';

// A tiny game for testing the engine and the readers by themselves. In its turn a side may step, strike, draw and
// show cards as it likes, and then passes. Its scenarios have the kinds of field that real rulesets add.

const hand = (side) => `hand-${side}`;

function strike(turn, side) {
  const [own, foe] = [turn.piece(side), turn.piece(enemyOf(side))];
  const meanings = [1, 2, 3, 4, 5, 6].map((pips) => (pips >= turn.rules.hitOn ? 'hit' : 'miss'));
  const count = turn.rules.units[own.type].dice;
  const rolled = turn.roll({ die: 'plain', count, meanings, side, purpose: text('strike'), rule: 'D1.2' });
  const hits = rolled.filter((meaning) => meaning === 'hit').length;
  turn.explain?.(because('D1.2', 'hits', { piece: who(foe), count: hits }));
  turn.emit({ kind: 'strength', piece: foe.id, strength: Math.max(0, foe.strength - hits), was: foe.strength });
  if (foe.strength === 0) turn.emit({ kind: 'end', winner: side });
}

const decide = {
  side: (_at, { side }) => side,
  choices: (at, { side }) => [
    { kind: 'pass' },
    { kind: 'strike' },
    ...at.map.grid.around(at.piece(side).hex).map((to) => ({ kind: 'step', to })),
    ...(cardsIn(at.board, 'deck').length > 0 ? [{ kind: 'draw' }] : []),
    ...(cardsIn(at.board, hand(side)).length > 0 ? [{ kind: 'show' }] : []),
  ],
  answer(turn, step, { kind, to }) {
    const { side } = step;
    const [was] = cardsIn(turn.board, hand(side));
    if (kind === 'step') turn.emit({ kind: 'move', pieces: [side], path: [to], manner: 'march' });
    if (kind === 'strike') strike(turn, side);
    if (kind === 'draw') turn.draw('deck', hand(side), { owner: side, seenBy: 'owner' });
    if (kind === 'show')
      turn.emit({ kind: 'card', from: hand(side), to: 'table', was, card: { ...was, seenBy: 'all' } });
    turn.next(kind === 'pass' ? { kind: 'turn', side: enemyOf(side) } : step);
  },
  prompt: () => because('D1.1', 'decide'),
  offer: (_at, _step, { kind }) => ({ label: text(kind), picks: [] }),
};

const goal = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hold'), side: idName, hexes: z.array(z.array(hexLabel)) }),
  z.object({ kind: z.literal('last-until'), turn: z.int().min(1) }),
]);

export const duel = {
  id: 'duel',
  rules: {
    schema: z.object({
      hitOn: z.int().min(1).max(6),
      units: z.record(idName, z.object({ strength: z.int().min(1), dice: z.int().min(1).max(100) })),
    }),
    standard: { hitOn: 4, units: { 'heavy-spear': { strength: 9, dice: 2 }, bow: { strength: 9, dice: 1 } } },
  },
  options: { longReach: 'D1.1' },
  routines: [],
  scenarioSchema: scenarioSchema.extend({
    pieces: z.array(
      pieceSchema.extend({
        hex: hexLabel.optional(),
        facing: z.enum(DIRECTIONS).optional(),
        traits: z.array(z.enum(['battle-hardened', 'raw'])).optional(),
        mounted: z.boolean().optional(),
      }),
    ),
    objectives: z.array(goal).optional(),
  }),
  scenarios: {},
  messages: {
    strike: 'Strike',
    hits_one: '{{piece}} takes a hit.',
    hits_other: '{{piece}} takes {{count}} hits.',
  },
  ruleBook: '**D1.1** A side acts until it passes.\n\n| D1.2 | Strike | Each **high** die hits. |\n',
  steps: {
    turn: {
      run(turn, { side }) {
        turn.emit({ kind: 'turn', number: turn.board.turn.number + 1, side });
        turn.next({ kind: 'decide', side });
      },
    },
    decide,
  },
  openGround: 'open',
  vocabulary: (rules) => ({
    pieces: Object.keys(rules.units),
    terrain: ['open', 'forest', 'broken-ground'],
    hexsides: ['stone-wall'],
  }),
  check: ({ scenario, rules }) =>
    scenario.pieces.flatMap(({ type, strength }, index) =>
      strength > rules.units[type]?.strength ? [{ path: ['pieces', index, 'strength'], message: 'Too strong.' }] : [],
    ),
  survey: () => null,
  setup: ({ scenario, map, rules }) => ({
    board: newBoard({
      pieces: scenario.pieces.map(({ side, type, hex, name, strength = rules.units[type].strength }, id) =>
        newPiece({
          id,
          side: sideNamed(scenario, side),
          type,
          name,
          strength,
          hex: hex ? map.grid.parse(hex) : NOWHERE,
        }),
      ),
      zones: {
        deck: ['sun', 'moon', 'star'].map((face) => ({ back: 'omen', face, owner: -1, seenBy: 'none' })),
        ...Object.fromEntries(SIDES.map((side) => [hand(side), []])),
      },
    }),
    vars: {},
    stack: [{ kind: 'turn', side: 0 }],
  }),
  pieceFacts: (_setting, { props }) => (props.title ?? '').split(' '),
  look: ({ rules }) => ({ pieces: rules.units }),
};

export function duelScenario(changes = {}) {
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: 'duel',
    title: 'A duel',
    map: { columns: 5, rows: 4, missing: ['E2'], terrain: { forest: ['C3'] } },
    sides: [
      { id: 'red', name: 'Red' },
      { id: 'blue', name: 'Blue' },
    ],
    pieces: [
      { id: 'a', side: 'red', type: 'heavy-spear', hex: 'A1' },
      { id: 'b', side: 'blue', type: 'bow', hex: 'D4' },
    ],
    ...changes,
  };
}

export const STEP = { kind: 'step', to: 1 };

export function after(match, ...actions) {
  return actions.reduce((now, action) => act(now, typeof action === 'string' ? { kind: action } : action), match);
}

/** A match after some actions, each given as itself or by its kind. */
export function duelAfter(...actions) {
  return after(startMatch(settingOf(duel, duelScenario()), { seed: 1 }), ...actions);
}

/** The same game with other standard tables, as after an update. */
export function duelWith(tables) {
  return { ...duel, rules: { ...duel.rules, standard: { ...duel.rules.standard, ...tables } } };
}

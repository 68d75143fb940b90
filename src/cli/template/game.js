import { defineGame, idName, newBoard, newPiece, sideNamed, text, z } from 'hexfield/game';
import { startTurn, strike, walk } from './rules.js';
import yard from './scenarios/yard.json' with { type: 'json' };
import { messages, ruleBook } from './words.js';

/** Every number of the game. A scenario may change them, so the schema refuses what would break it. */
const schema = z.object({
  rounds: z.int().min(1).max(100),
  hitOn: z.int().min(1).max(6),
  units: z.record(idName, z.object({ strength: z.int().min(1).max(9), dice: z.int().min(1).max(9) })),
});

const standard = { rounds: 20, hitOn: 4, units: { fighter: { strength: 3, dice: 2 } } };

/** A path in a box of 512 by 512. */
const SWORD = 'M236 30h40l14 290h70v40h-84v120h-40V360h-84v-40h70z';

export default defineGame({
  id: 'brawl',
  version: '0.1.0',
  rules: { schema, standard },
  scenarios: { 'brawl-yard': yard },
  messages,
  ruleBook,
  steps: { turn: startTurn, walk, strike },
  openGround: 'open',
  vocabulary: ({ units }) => ({ pieces: Object.keys(units), terrain: ['open', 'wood'], hexsides: [] }),
  check: ({ scenario: { pieces } }) =>
    pieces.flatMap(({ hex }, index) =>
      pieces.findIndex((other) => other.hex === hex) < index
        ? [{ path: ['pieces', index, 'hex'], message: `${hex} already holds a piece (B1.2)` }]
        : [],
    ),
  setup({ scenario, map, rules }) {
    const pieces = scenario.pieces.map(({ side, type, hex, strength = rules.units[type].strength }, id) =>
      newPiece({ id, side: sideNamed(scenario, side), type, strength, hex: map.grid.parse(hex) }),
    );
    return { board: newBoard({ pieces }), vars: {}, stack: [{ kind: 'turn', side: 0 }] };
  },
  lastRound: ({ rules }) => rules.rounds,
  look: ({ rules }) => ({
    theme: 'meadow',
    terrain: { open: 'grass', wood: 'forest' },
    pieces: Object.fromEntries(
      Object.entries(rules.units).map(([type, { strength }]) => [
        type,
        { icon: SWORD, shape: 'block', fullStrength: strength },
      ]),
    ),
    dice: { plain: [1, 2, 3, 4, 5, 6].map((face) => ({ label: text(`die-plain.${face}`) })) },
    meanings: { hit: { tone: 'hit', hits: 1 }, miss: { tone: 'miss' } },
    phases: ['walk', 'strike'],
  }),
  pieceFacts: ({ rules }, { type }) => [{ label: text('fact.dice'), value: rules.units[type].dice, rule: 'B1.3' }],
});

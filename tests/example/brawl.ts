import * as z from 'zod';
import {
  because,
  beginPhase,
  beginRound,
  endBattle,
  enemyOf,
  idName,
  isLastRound,
  newBoard,
  newPiece,
  NOWHERE,
  scenarioSchema,
  sideAhead,
  sideNamed,
  SIDES,
  text,
  who,
  type Game,
  type HexId,
  type Piece,
  type PieceId,
  type Position,
  type Procedure,
  type Question,
  type Ruleset,
  type SideId,
  type Turn,
} from '../../src/engine';
import { messages, ruleBook, scenarios } from './words';

// Brawl, the example of docs/adding-a-game.md.

const rulesSchema = z.object({
  rounds: z.int().min(1).max(100),
  hitOn: z.int().min(1).max(6),
  units: z.record(idName, z.object({ strength: z.int().min(1).max(9), dice: z.int().min(1).max(9) })),
});

type Step<Kind> = { kind: Kind; side: SideId };
type Pass = { kind: 'pass' };
type Walk = { kind: 'walk'; piece: PieceId; to: HexId };
type Strike = { kind: 'strike'; piece: PieceId; target: PieceId };

interface Brawl extends Game {
  rules: z.infer<typeof rulesSchema>;
  option: never;
  step: Step<'turn'> | Step<'walk'> | Step<'strike'>;
  action: Pass | Walk | Strike;
}

const FACES = [1, 2, 3, 4, 5, 6];
const PASS: Pass = { kind: 'pass' };

function fighters({ board }: Position<Brawl>, side: SideId): Piece[] {
  return board.pieces.filter((piece) => piece.side === side && piece.hex !== NOWHERE);
}

/** B1.1, B1.4 */
const startTurn: Procedure<Brawl, Step<'turn'>> = {
  run(turn, { side }) {
    const left = SIDES.map((each) => fighters(turn, each).reduce((sum, { strength }) => sum + strength, 0));
    if (left.includes(0) || (side === 0 && isLastRound(turn))) {
      endBattle(turn, sideAhead(left), [because('B1.4', 'log.left', { first: left[0]!, second: left[1]! })]);
    } else {
      if (side === 0) beginRound(turn);
      turn.emit({ kind: 'turn', number: turn.board.turn.number + 1, side });
      beginPhase(turn, 'walk');
      turn.next({ kind: 'walk', side }, { kind: 'strike', side }, { kind: 'turn', side: enemyOf(side) });
    }
  },
};

/** B1.2 */
const walk: Question<Brawl, Step<'walk'>, Pass | Walk> = {
  side: (_at, { side }) => side,
  choices: (at, { side }) => [PASS, ...fighters(at, side).map(({ id }) => id)],
  actors: {
    choices: (at, _step, piece) =>
      at.map.grid
        .around(at.piece(piece).hex)
        .flatMap((to): Walk[] => (at.piecesAt(to)[0] ? [] : [{ kind: 'walk', piece, to }])),
    of: (action) => (action.kind === 'walk' ? action.piece : undefined),
  },
  answer(turn, _step, action) {
    if (action.kind === 'walk') {
      turn.emit({ kind: 'move', pieces: [action.piece], path: [action.to], manner: 'march' });
      turn.explain?.(because('B1.2', 'log.walk', { unit: { piece: action.piece }, to: { hex: action.to } }));
    }
    beginPhase(turn, 'strike');
  },
  prompt: () => because('B1.2', 'ask.walk'),
  offer(at, _step, action) {
    if (action.kind === 'pass') return { label: text('choice.pass'), picks: [] };
    const label = text('choice.walk', { from: { hex: at.piece(action.piece).hex }, to: { hex: action.to } });
    return { label, picks: [{ piece: action.piece }, { hex: action.to }], tone: 'move' };
  },
  refuse: () => because('B1.2', 'refuse.walk'),
};

/** B1.3 */
function fight(turn: Turn<Brawl>, action: Strike): void {
  const [unit, target] = [turn.piece(action.piece), turn.piece(action.target)];
  turn.emit({ kind: 'combat', side: unit.side, from: unit.hex, to: target.hex });
  turn.explain?.(because('B1.3', 'log.strike', { unit: who(unit), target: who(target) }));
  const count = turn.rules.units[unit.type]!.dice;
  const meanings = FACES.map((face) => (face >= turn.rules.hitOn ? 'hit' : 'miss'));
  const dice = turn.roll({
    die: 'plain',
    count,
    meanings,
    side: unit.side,
    purpose: text('roll.strike'),
    rule: 'B1.3',
  });
  const strength = Math.max(0, target.strength - dice.filter((die) => die === 'hit').length);
  if (strength < target.strength) turn.emit({ kind: 'strength', piece: target.id, strength, was: target.strength });
  if (strength === 0) turn.emit({ kind: 'leave', piece: target.id, zone: 'lost' });
  turn.emit({ kind: 'combatEnd' });
}

const strike: Question<Brawl, Step<'strike'>, Pass | Strike> = {
  side: (_at, { side }) => side,
  choices: (at, { side }) => [
    PASS,
    ...fighters(at, side).flatMap(({ id, hex }) =>
      fighters(at, enemyOf(side))
        .filter((enemy) => at.map.grid.distance(hex, enemy.hex) === 1)
        .map((enemy): Strike => ({ kind: 'strike', piece: id, target: enemy.id })),
    ),
  ],
  answer(turn, _step, action) {
    if (action.kind === 'strike') fight(turn, action);
  },
  prompt: () => because('B1.3', 'ask.strike'),
  offer(at, _step, action) {
    if (action.kind === 'pass') return { label: text('choice.pass'), picks: [] };
    const { piece, target } = action;
    const label = text('choice.strike', { from: { hex: at.piece(piece).hex }, to: { hex: at.piece(target).hex } });
    const dice = text('tag.dice', { count: at.rules.units[at.piece(piece).type]!.dice });
    const tags = [{ kind: 'odds', hex: at.piece(target).hex, text: dice }] as const;
    return {
      label,
      picks: [{ piece }, { piece: target }],
      tone: 'attack',
      combat: true,
      preview: { reasons: [] },
      tags,
    };
  },
};

export const brawl: Ruleset<Brawl> = {
  id: 'brawl',
  rules: { schema: rulesSchema, standard: { rounds: 20, hitOn: 4, units: { fighter: { strength: 3, dice: 2 } } } },
  options: {},
  routines: [],
  scenarioSchema,
  scenarios,
  messages,
  ruleBook,
  steps: { turn: startTurn, walk, strike },
  openGround: 'open',
  vocabulary: ({ units }) => ({ pieces: Object.keys(units), terrain: ['open'], hexsides: [] }),
  check: ({ scenario: { pieces } }) =>
    pieces.flatMap(({ hex }, index) =>
      pieces.findIndex((other) => other.hex === hex) < index
        ? [{ path: ['pieces', index, 'hex'], message: `${hex} already holds a piece (B1.2)` }]
        : [],
    ),
  survey: () => null,
  setup({ scenario, map, rules }) {
    const pieces = scenario.pieces.map(({ side, type, hex, strength = rules.units[type]!.strength }, id) =>
      newPiece({ id, side: sideNamed(scenario, side), type, strength, hex: map.grid.parse(hex) }),
    );
    return { board: newBoard({ pieces }), vars: {}, stack: [{ kind: 'turn', side: 0 }] };
  },
  lastRound: ({ rules }) => rules.rounds,
  // B1.3: where the piece under the pointer could strike.
  hints: ({ map }, { spot }) =>
    spot?.piece === undefined ? {} : { hexes: map.grid.around(spot.hex).map((hex) => ({ hex, tone: 'area' })) },
  look: ({ rules }) => ({
    theme: 'meadow',
    sides: [{ colour: '#a3281f' }, { colour: '#27508f' }],
    terrain: { open: 'grass' },
    pieces: Object.fromEntries(
      Object.entries(rules.units).map(([type, { strength }]) => [
        type,
        { icon: 'M256 56L456 456H56z', shape: 'block', fullStrength: strength },
      ]),
    ),
    dice: { plain: FACES.map((face) => ({ label: text(`die-plain.${face}`) })) },
    meanings: { hit: { tone: 'hit', hits: 1 }, miss: { tone: 'miss' } },
    phases: ['walk', 'strike'],
    hexsides: {},
    dividers: [],
    objectives: [],
    markers: {},
    cards: {},
    hands: [],
    inPlay: [],
    piles: [],
    tracks: [],
  }),
  pieceFacts: ({ rules }, { type }) => [{ label: text('fact.dice'), value: rules.units[type]!.dice, rule: 'B1.3' }],
  terrainFacts: () => [],
};

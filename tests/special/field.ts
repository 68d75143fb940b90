import { NO_CHANCE, Play, roundOf, trackOf } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { logLines } from '../../src/engine/text/log';
import { speaker, wordingOf } from '../../src/engine/text/wording';
import { checkScenario } from '../../src/formats/scenario-file';
import ancients from '../../src/games/ancients';
import { diceFor } from '../../src/games/ancients/rules/dice';
import medieval from '../../src/games/medieval';
import { entryCost } from '../../src/games/medieval/rules/ground';
import { kitOf } from '../../src/games/medieval/rules/men';
import napoleonic from '../../src/games/napoleonic';
import { reckonFire } from '../../src/games/napoleonic/rules/reckoning';
import starfall from '../../src/games/starfall';
import { roomAt, routesOf } from '../../src/games/starfall/rules/field';

// One small battle in every game. South's hero at E5 faces North's foe at E4, and its chief stands at E7.

const dice = (at) => diceFor(at, { roller: 0, target: 1, how: 'attack' });
const column = (at) => reckonFire(at, at.piece(0), at.piece(1)).column;

/** `unit` and `ground` each read one figure, with what it is plainly and what each kind of change makes it. */
export const GAMES = [
  {
    ruleset: ancients,
    types: { hero: 'heavy-infantry', foe: 'medium-infantry', chief: 'leader', other: 'auxilia' },
    sides: [
      { command: 4, banners: 9 },
      { command: 4, banners: 9 },
    ],
    // A2.1: five dice. A13.2: a forest allows two.
    unit: { read: dice, plain: 5, change: { dice: '+1' }, changed: 6 },
    tables: { change: { units: { 'heavy-infantry': { dice: '-2' } } }, changed: 3 },
    ground: { read: dice, plain: 5, hex: 'E4', change: { closeCap: 3 }, changed: 3, terrain: 'forest', painted: 2 },
  },
  {
    ruleset: napoleonic,
    types: { hero: 'regulars', foe: 'militia', chief: 'general', other: 'militia' },
    sides: [{}, {}],
    // N5.7: a strength of 12 in line is in the fourth column. N5.6: cover shifts it one to the left.
    unit: { read: column, plain: 3, change: { fire: '+1' }, changed: 4 },
    tables: { change: { fireFactors: { line: [0.5] } }, changed: 1 },
    ground: { read: column, plain: 3, hex: 'E4', change: { cover: true }, changed: 2, terrain: 'wood', painted: 2 },
  },
  {
    ruleset: medieval,
    types: { hero: 'spearman', foe: 'pikeman', chief: 'sergeant', other: 'pikeman' },
    sides: [{}, {}],
    // M2.7: an attack of 7. M4.2: scrub costs 2.
    unit: { read: (at) => kitOf(at, at.piece(0)).att, plain: 7, change: { att: '+5' }, changed: 12 },
    tables: { change: { profiles: { spearman: { att: 3 } } }, changed: 3 },
    ground: {
      read: (at) => entryCost(at, at.piece(0), at.map.grid.parse('F5')),
      plain: 1,
      hex: 'F5',
      change: { foot: '+2' },
      changed: 3,
      terrain: 'scrub',
      painted: 2,
    },
  },
  {
    ruleset: starfall,
    types: { hero: 'picket', foe: 'mite', chief: 'spotter', other: 'mite' },
    sides: [
      { home: 'A9', faction: 'harbor-league' },
      { home: 'I1', faction: 'rust-tide' },
    ],
    terrain: { home: ['A9', 'I1'] },
    // S9.3: a move of 2. S1.1: a plain takes three units, and a mine two.
    unit: {
      read: (at) => Math.max(...routesOf(at, at.piece(0)).map(({ steps }) => steps)),
      plain: 2,
      change: { move: '+1' },
      changed: 3,
    },
    tables: { change: { units: { picket: { move: 1 } } }, changed: 1 },
    ground: {
      read: (at) => roomAt(at, at.map.grid.parse('F5'), 0),
      plain: 3,
      hex: 'F5',
      change: { limit: 1 },
      changed: 1,
      terrain: 'mine',
      painted: 2,
    },
  },
].map((game): any => ({ ...game, id: game.ruleset.id }));

/** `waiting` lists further pieces; those without a side are North's. */
export function fileOf({ ruleset, types, sides, terrain }, triggers, waiting = []) {
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: ruleset.id,
    title: 'A story',
    map: { columns: 9, rows: 9, ...(terrain && { terrain }) },
    sides: ['south', 'north'].map((id, side) => ({ id, name: ['South', 'North'][side], edge: id, ...sides[side] })),
    pieces: [
      { id: 'hero', side: 'south', type: types.hero, hex: 'E5', name: 'Hero' },
      { id: 'foe', side: 'north', type: types.foe, hex: 'E4' },
      { id: 'chief', side: 'south', type: types.chief, hex: 'E7', name: 'Chief' },
      { id: 'second', side: 'south', type: types.hero, hex: 'I9' },
      { side: 'north', type: types.other, hex: 'A1' },
      { side: 'north', type: types.other, hex: 'B1' },
      ...waiting.map((piece) => ({ side: 'north', type: types.other, ...piece })),
    ],
    triggers,
  };
}

const IDLE = ['finish', 'keepRule', 'draw', 'decline', 'stay', 'end'];

/** The choice that leaves every piece where it is. */
export function idle({ choices }) {
  const still = choices.find(({ kind, order }) => IDLE.includes(kind) || order === 'build');
  return still ?? choices.find(({ piece }) => piece === undefined) ?? choices[0];
}

/** A battle in which nobody does anything, unless a test moves a piece for them. */
export class Story {
  events = [];
  /** Faces for the special rules' die, from 1. */
  dice = [];

  constructor(game, triggers, waiting = [], dice = [], file = fileOf(game, triggers, waiting)) {
    this.dice = dice;
    this.setting = checkScenario(game.ruleset, file).setting;
    const luck = seeded(1);
    const chance = {
      roll: (roll) => (roll.die === 'special' ? [this.dice.shift() - 1] : luck.roll(roll)),
      draw: (cards) => luck.draw(cards),
    };
    this.play = new Play(this.setting, game.ruleset.setup(this.setting), chance, this.events);
    this.pending = this.play.advance();
  }

  get board() {
    return this.play.board;
  }

  get round() {
    return roundOf(this.board);
  }

  get scores() {
    return [0, 1].map((side) => trackOf(this.board, this.setting.ruleset.special.score, side));
  }

  /** The position as a saved game would take it up, with nothing remembered. */
  get afresh() {
    return new Play(this.setting, JSON.parse(JSON.stringify(this.play.state)), NO_CHANCE);
  }

  get say() {
    const { ruleset, scenario, map } = this.setting;
    return speaker(wordingOf(ruleset).messages, { scenario, grid: map.grid, pieces: () => this.board.pieces });
  }

  /** The lines that cite a special rule. */
  get log() {
    const { say } = this;
    return logLines(this.events).flatMap(({ rule, text }) => (rule?.startsWith('X') ? `${rule} ${say(text)}` : []));
  }

  get offered() {
    return this.pending.choices.map(({ to }) => this.setting.map.grid.label(to));
  }

  where(id) {
    const { hex, zone } = this.board.pieces[id];
    return hex < 0 ? zone : this.setting.map.grid.label(hex);
  }

  answer(action = idle(this.pending)) {
    this.play.answer(this.pending, action);
    this.pending = this.play.advance();
    return this;
  }

  place(hex) {
    return this.answer(this.pending.choices[this.offered.indexOf(hex)]);
  }

  until(done) {
    while (this.pending && !done()) this.answer();
    return this;
  }

  toRound(round) {
    return this.until(() => this.round >= round);
  }

  /** Makes something happen to the board, and plays on until special rules have had their say. */
  happen(...events) {
    for (const event of events) this.play.emit(event);
    this.pending = this.play.advance();
    const { rests } = this.setting.ruleset.special;
    const isRest = ({ kind }) => rests.includes(kind) || kind.startsWith('special');
    return this.pending && !isRest(this.pending.step) ? this.answer() : this;
  }

  move(piece, hex) {
    return this.happen({ kind: 'move', pieces: [piece], path: [this.setting.map.grid.parse(hex)], manner: 'place' });
  }

  lose(piece) {
    return this.happen({ kind: 'leave', piece, zone: 'lost' });
  }
}

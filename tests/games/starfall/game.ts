import { cardsIn, trackOf } from '../../../src/engine/state/board';
import { logLines } from '../../../src/engine/text/log';
import { act, startMatch } from '../../../src/engine/record/match';
import { eventsTo } from '../../../src/engine/record/record';
import { decisionOf, pendingOf, refusalOf } from '../../../src/engine/rules/reduce';
import { speaker, wordingOf } from '../../../src/engine/text/wording';
import { checkScenario } from '../../../src/formats/scenario-file';
import starfall from '../../../src/games/starfall';
import { battleOn } from '../../../src/games/starfall/rules/battle';
import { standardRules } from '../../../src/games/starfall/rules/tables';

export const [WEST, EAST] = [0, 1];
export const FULL_GAME = starfall.scenarios['the-fallen-star'];
const SIDE_IDS = ['west', 'east'];
const { messages } = wordingOf(starfall);

export const words = (list = '') => list.split(' ').filter(Boolean);

/** A match, driven in the players' words. Units go by their names on the table: `mite`, `mite-2`. */
export class Game {
  /** Faces that the next draws will turn up. */
  draws = [];

  constructor(file, seed = 1) {
    this.setting = checkScenario(starfall, file).setting;
    this.match = startMatch(this.setting, { seed });
    const { scenario, map } = this.setting;
    this.say = speaker(messages, { scenario, grid: map.grid, pieces: () => this.board.pieces });
  }

  get board() {
    return this.match.state.board;
  }

  get battle() {
    return battleOn(this.board);
  }

  /** Who is asked, and the kind of question. */
  get asks() {
    const pending = pendingOf(this.setting, this.match.state);
    return pending && [pending.side, pending.step.kind];
  }

  get decision() {
    return decisionOf(this.setting, this.match.state);
  }

  get labels() {
    return this.decision.choices.map(({ label }) => this.say(label));
  }

  get events() {
    return eventsTo(this.match.record);
  }

  get log() {
    return logLines(this.events).map((line) => `${line.rule ?? ''} ${this.say(line.text)}`.trim());
  }

  hex(label) {
    return this.setting.map.grid.parse(label);
  }

  nameOf(piece) {
    return (piece.name ?? piece.type).toLowerCase().replace(' ', '-');
  }

  id(name) {
    const piece = this.board.pieces.findLast((it) => this.nameOf(it) === name);
    if (!piece) throw new Error(`There is no ${name}.`);
    return piece.id;
  }

  at(label) {
    return this.board.pieces.filter(({ hex }) => hex === this.hex(label)).map((piece) => this.nameOf(piece));
  }

  get destroyed() {
    return this.board.pieces.filter(({ strength }) => strength === 0).map((piece) => this.nameOf(piece));
  }

  cards(zone, side) {
    return cardsIn(this.board, `${zone}-${side}`).map(({ face }) => face);
  }

  track(name) {
    return [WEST, EAST].map((side) => trackOf(this.board, name, side));
  }

  /** One field of each offered action of a kind, with pieces and hexes by name. */
  offered(kind, field) {
    const values = this.decision.choices
      .filter(({ action }) => action.kind === kind)
      .map(({ action }) => action[field]);
    const named = (value) => {
      if (field === 'piece' || field === 'against') return this.nameOf(this.board.pieces[value]);
      return field === 'hex' || field === 'to' ? this.setting.map.grid.label(value) : value;
    };
    return [...new Set(values.map(named))].sort((a, b) => (a < b ? -1 : 1));
  }

  offer(card) {
    return this.decision.choices.find(({ action }) => action.card === card);
  }

  refusal(...picks) {
    const { rule, text } = refusalOf(this.setting, this.match.state, picks);
    return `${rule} ${this.say(text)}`;
  }

  act(action) {
    const loaded = (fair) => ({
      ...fair,
      draw: (cards) => {
        const face = this.draws.shift();
        return face === undefined ? fair.draw(cards) : cards.findIndex((card) => card.face === face);
      },
    });
    this.match = act(this.match, action, loaded);
    return this;
  }

  do(kind, fields = {}) {
    const resolved = Object.entries(fields).map(([field, value]) => {
      if (field === 'piece' || field === 'against') return [field, this.id(value)];
      return [field, field === 'hex' || field === 'to' ? this.hex(value) : value];
    });
    return this.act({ kind, ...Object.fromEntries(resolved) });
  }

  pick(piece) {
    return this.do('pick', { piece });
  }

  play(card) {
    return this.do('play', { card });
  }

  move(pieces) {
    for (const piece of words(pieces)) this.do('move', { piece });
    return this;
  }

  /** Reveals each order in turn and takes a card for it, and discards at will, until the round is over. */
  idleRound() {
    const round = this.board.turn.number;
    while (this.asks && this.board.turn.number === round) {
      const actions = pendingOf(this.setting, this.match.state).choices;
      this.act(actions.find(({ kind }) => kind === 'draw') ?? actions[0]);
    }
    return this;
  }
}

function sideOf(side, { units, hand, faction, ...rest }) {
  const [type] = Object.values(units).flatMap(words);
  const own = faction ?? standardRules.units[type]?.faction ?? ['harbor-league', 'rust-tide'][side];
  return { ...FULL_GAME.sides[side], faction: own, hand: words(hand), ...rest };
}

/** A scenario on the standard map. Units are `{ C4: 'mite mite' }`, and orders `west mobilize C4`, lowest first. */
export function scenario({ west = {}, east = {}, sides = [{}, {}], orders = [], rules = {}, options = {} }) {
  return {
    ...FULL_GAME,
    muster: false,
    sides: [west, east].map((units, side) => sideOf(side, { units, ...sides[side] })),
    pieces: [west, east].flatMap((units, side) =>
      Object.entries(units).flatMap(([hex, types]) =>
        words(types).map((type) => ({ side: SIDE_IDS[side], type, hex })),
      ),
    ),
    orders: orders.map(words).map(([side, order, hex]) => ({ side, order, hex })),
    rules: { openingHand: 0, ...rules },
    options,
  };
}

export function position(layout) {
  return new Game(scenario(layout));
}

/** West reveals one order. East has another far away, so that the round does not end with it. */
export function ordered(order, hex, layout) {
  return position({ ...layout, orders: [`west ${order} ${hex}`, 'east resupply F7'] }).do('reveal', { hex });
}

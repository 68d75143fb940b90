import { expect } from 'vitest';
import { logLines } from '../../../src/engine/text/log';
import { begin, decisionOf, reduce, refusalOf } from '../../../src/engine/rules/reduce';
import { settingOf } from '../../../src/engine/scenario/setting';
import { speaker, wordingOf } from '../../../src/engine/text/wording';

import medieval from '../../../src/games/medieval';
import { faultsIn } from '../../../src/testing/words';

const wording = wordingOf(medieval);

/** A type, a piece's fields, or a list of those that share a hex. */
function piecesOf(side, placed = {}) {
  return Object.entries(placed).flatMap(([hexes, pieces]) =>
    hexes
      .split(' ')
      .flatMap((hex) => [pieces].flat().map((it) => ({ side, hex, ...(typeof it === 'string' ? { type: it } : it) }))),
  );
}

/**
 * Red is at home in the west and blue in the east. Each has an onlooker in a far corner, so that the battle goes on
 * whatever happens; `alone` leaves them out.
 */
export function scenarioOf({ red, blue, terrain, levels, alone, columns = 30, sides = [], ...rest }: any) {
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: 'medieval',
    title: 'Test',
    map: { columns, rows: 20, terrain, levels },
    sides: [
      { id: 'red', name: 'Red', edge: 'west', ...sides[0] },
      { id: 'blue', name: 'Blue', edge: 'east', ...sides[1] },
    ],
    pieces: [
      ...piecesOf('red', red),
      ...piecesOf('blue', blue),
      ...(alone ? [] : [...piecesOf('red', { A20: 'pikeman' }), ...piecesOf('blue', { AD20: 'pikeman' })]),
    ],
    ...rest,
  };
}

const FORCED = ['recoil', 'thrown', 'flee'];

/**
 * A position played by the real rules with set dice, red first. Pieces are named by the hex they started in. A morale
 * test with no die set rolls 1, and recoils and flights take their first choice unless `manual`. Every decision and
 * event is checked for its words on the way.
 */
export class Skirmish {
  setting;
  state;
  events: any[] = [];
  manual = false;
  private dice: number[] = [];
  private decided;
  private readonly start;
  readonly say;

  constructor(position) {
    this.setting = settingOf(medieval, medieval.scenarioSchema.parse(scenarioOf(position)));
    this.start = medieval.setup(this.setting);
    const names = {
      scenario: this.setting.scenario,
      grid: this.setting.map.grid,
      pieces: () => this.state.board.pieces,
    };
    this.say = speaker(wording.messages, names);
    this.dice = position.initiative ?? [];
    this.absorb(begin(this.setting, this.start, this.chance));
    if (!position.initiative) this.skip();
  }

  private readonly chance = {
    draw: () => 0,
    roll: ({ count, purpose, side }) =>
      Array.from({ length: count }, () => {
        if (this.dice.length > 0) return this.dice.shift()! - 1;
        if (purpose.key === 'roll.initiative') return side === 0 ? 9 : 0;
        if (purpose.key.startsWith('roll.test')) return 0;
        throw new Error(`No die was set for ${purpose.key}.`);
      }),
  };

  private absorb({ state, events }) {
    this.state = state;
    this.events.push(...events);
    this.decided = decisionOf(this.setting, state);
    expect(faultsIn([this.decided, events, logLines(events).map(({ text }) => text)], wording)).toEqual([]);
  }

  private take(action) {
    this.absorb(reduce(this.setting, this.state, action, this.chance));
    if (!this.manual && this.decided && FORCED.includes(this.step.kind)) this.take(this.decided.choices[0].action);
  }

  get step() {
    return this.state.stack.at(-1);
  }

  /** The phase or the question now waiting. */
  get asked() {
    return this.step.phase ?? this.step.kind;
  }

  get decision() {
    return this.decided;
  }

  /** The prompt now waiting, after its rule. */
  get prompt() {
    return `${this.decided.prompt.rule} ${this.say(this.decided.prompt.text)}`;
  }

  get labels() {
    return this.decided.choices.map(({ label }) => this.say(label));
  }

  hex(label) {
    return this.setting.map.grid.parse(label);
  }

  /** The piece that started in a hex; the first, unless a type is given. */
  piece(label, type?) {
    const { id } = this.start.board.pieces.find((it) => it.hex === this.hex(label) && (!type || it.type === type));
    return this.state.board.pieces[id];
  }

  /** Where he is now, then his wound and his states. */
  status(label) {
    const { hex, zone, strength, markers } = this.piece(label);
    if (zone) return zone === 'lost' ? 'dead' : zone;
    const states = markers.filter((marker) => marker !== 'leader').sort();
    return [this.setting.map.grid.label(hex), ...(strength === 1 ? ['wounded'] : []), ...states].join(' ');
  }

  typesAt(label) {
    return this.state.board.pieces.filter(({ hex }) => hex === this.hex(label)).map(({ type }) => type);
  }

  terrainAt(label) {
    return this.state.board.hexes[this.hex(label)]?.terrain ?? this.setting.map.terrain[this.hex(label)];
  }

  get log() {
    return logLines(this.events)
      .map(({ text }) => this.say(text))
      .join('\n');
  }

  /** The rolls made for a purpose. */
  rolls(purpose) {
    return this.events.filter((event) => event.kind === 'roll' && event.purpose.key === `roll.${purpose}`);
  }

  /** The hexes of the men who rolled a kind of morale test. */
  tested(kind = 'check') {
    return this.rolls(`test.${kind}`).map(({ hex }) => this.setting.map.grid.label(hex));
  }

  /** The highest roll that would have passed the last test of a kind. */
  needed(kind = 'check') {
    return this.rolls(`test.${kind}`).at(-1).meanings.lastIndexOf('pass') + 1;
  }

  /** The last melee as its working showed it: `18/3 7:1 3 DK`, for the totals, the column, the roll and the cell. */
  get melee() {
    const { att, def } = this.events.findLast((event) => event.text?.key === 'odds').text.values;
    const { columns, column, row, rows } = this.events.findLast((event) => event.table?.rows.length === 10).table;
    return `${att}/${def} ${columns[column]}:1 ${row + 1} ${rows[row][column + 1]}`;
  }

  /** The total and result of the last roll of a purpose: `6 DR`. */
  total(purpose = 'shot') {
    const roll = this.rolls(purpose).at(-1);
    return `${this.events[this.events.indexOf(roll) + 1].text.values.total} ${roll.meanings[roll.faces[0]]}`;
  }

  /** Sets the dice for what follows. */
  roll(...dice) {
    this.dice = dice;
    return this;
  }

  /** Declines whatever is asked. */
  skip() {
    const { choices } = this.decided;
    const declined = choices.find(({ action }) => action.kind === 'finish' || action.kind === 'cancel');
    this.take((declined ?? choices[0]).action);
    return this;
  }

  /** Declines everything until a phase of a turn, counted from 1, or the first decision after it. */
  until(phase, turn = this.state.board.turn.number) {
    const order = ['fire', 'charge', 'move', 'lastShots', 'rally', 'melee'];
    const reached = () => {
      const { number } = this.state.board.turn;
      return (
        this.step.kind === 'orders' &&
        (number > turn || (number === turn && order.indexOf(this.asked) >= order.indexOf(phase)))
      );
    };
    while (this.decided && !reached()) this.skip();
    return this;
  }

  /** `attack F5 trip`: a kind, then the starting hex of its target or the hex it concerns, then how. */
  private matching(order) {
    const [kind, ...rest] = order.split(' ');
    const fits = ({ action }, word) => {
      if (!/^[A-Z]+\d+$/.test(word)) return action.how === word || String(action.facing) === word;
      const starts = (id) => this.start.board.pieces[id]?.hex === this.hex(word);
      return (
        action.hex === this.hex(word) ||
        starts(action.target ?? (action.hex === undefined || this.step.kind !== 'orders' ? action.piece : -1))
      );
    };
    return (this.decided?.choices ?? []).filter(
      (choice) => choice.action.kind === kind && rest.every((word) => fits(choice, word)),
    );
  }

  /** Answers the question now waiting. */
  answer(order, ...dice) {
    const [choice] = this.matching(order);
    if (!choice) throw new Error(`"${order}" is not offered at ${this.asked}.`);
    if (dice.length > 0) this.roll(...dice);
    this.take(choice.action);
    return this;
  }

  private select(label) {
    const { id } = this.piece(label);
    const choice = this.decided?.choices.find(({ action }) => action.kind === 'select' && action.piece === id);
    if (choice) this.take(choice.action);
    return this.step.kind === 'orders' && this.decided?.prompt.selected?.[0] === id;
  }

  /** The choices of a kind that a piece has in this phase. */
  offers(label, order) {
    return this.select(label) ? this.matching(order) : [];
  }

  can(label, order) {
    return this.offers(label, order).length > 0;
  }

  /** A choice's label and preview, in words. */
  preview(label, order) {
    const [{ label: title, preview }] = this.offers(label, order);
    return [title, ...(preview?.reasons ?? []).map(({ text }) => text)].map(this.say).join('\n');
  }

  /** The MP that a move would cost; undefined if it cannot be made. */
  cost(label, to, kind = 'move') {
    return this.offers(label, `${kind} ${to}`)[0]?.label.values.mp;
  }

  /** Gives a piece an order, in the first phase from now in which it can take it. */
  order(label, order, ...dice) {
    const turn = this.state.board.turn.number;
    while (!this.can(label, order)) {
      if (!this.decided || this.state.board.turn.number > turn) throw new Error(`${label} cannot "${order}".`);
      this.skip();
    }
    return this.answer(order, ...dice);
  }

  /** Why a click on a hex is refused, with the rule. */
  refusal(label) {
    const refusal = refusalOf(this.setting, this.state, [{ hex: this.hex(label) }]);
    expect(faultsIn(refusal, wording)).toEqual([]);
    return `${refusal?.rule} ${refusal && this.say(refusal.text)}`;
  }
}

export function skirmish(position) {
  return new Skirmish(position);
}

export const rider = (type, facing = 'east', more = {}) => ({ type, mounted: true, facing, ...more });
export const wounded = (type, more = {}) => ({ type, strength: 1, ...more });
export const having = (type, ...traits) => ({ type, traits });
export const being = (type, ...states) => ({ type, states });

/** One man in F5 attacks one in G5. */
export function duelOf(attacker, defender, more = {}) {
  return skirmish({ red: { F5: attacker }, blue: { G5: defender }, ...more });
}

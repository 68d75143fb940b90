import { afterEach, expect } from 'vitest';
import { cornerNames } from '../../../src/engine';
import { logLines } from '../../../src/engine/text/log';
import { oddsOf } from '../../../src/engine/odds/odds';
import { begin, decisionOf, reduce, refusalOf } from '../../../src/engine/rules/reduce';
import { speaker, wordingOf } from '../../../src/engine/text/wording';
import { checkScenario } from '../../../src/formats/scenario-file';
import napoleonic from '../../../src/games/napoleonic';
import { FORMATIONS, QUALITIES } from '../../../src/games/napoleonic/rules/tables';
import { faultsIn } from '../../../src/testing/words';

const wording = wordingOf(napoleonic);
const open: Battle[] = [];

// Every die that a test sets must be rolled, and everything said on the way must have its words and its rule.
afterEach(() => {
  for (const played of open.splice(0)) {
    expect(played.dice, 'dice left unrolled').toEqual([]);
    expect(faultsIn([played.events, logLines(played.events).map(({ text }) => text), played.said], wording)).toEqual(
      [],
    );
  }
});

/** `regulars column north 10 shaken + general good` is a unit and the general with it. `under:ID` and `id:ID` tie them. */
function piecesOf(side, army) {
  return Object.entries<string>(army).flatMap(([hex, stack]) =>
    stack.split('+').map((words) => {
      const [type, ...rest] = words.trim().split(' ');
      const tagged = (tag) => rest.find((word) => word.startsWith(tag))?.slice(tag.length);
      return {
        side,
        type,
        hex,
        id: tagged('id:'),
        general: tagged('under:'),
        facing: cornerNames().find((word) => rest.includes(word)),
        formation: FORMATIONS.find((word) => rest.includes(word)),
        quality: type === 'general' ? (QUALITIES.find((word) => rest.includes(word)) ?? 'good') : undefined,
        strength: rest.map(Number).find(Boolean),
        shaken: rest.includes('shaken') || undefined,
      };
    }),
  );
}

/** Far-off troops, so that one loss does not end the game, and a general for a side that has none. */
function reserves(army, row) {
  const led = Object.values<string>(army).some((stack) => stack.includes('general'));
  return { [`A${row}`]: led ? 'militia' : 'militia + general', [`B${row}`]: 'militia', [`C${row}`]: 'militia' };
}

/** A clear 13 × 9 field. Blue moves first and faces north, Red faces south, and infantry is in line. */
export function scenario({ blue = {}, red = {}, terrain = {}, bare = false, ...rest }: any) {
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: 'napoleonic',
    title: 'Test',
    map: { columns: 13, rows: 9, terrain },
    sides: [
      { id: 'blue', name: 'Blue' },
      { id: 'red', name: 'Red' },
    ],
    pieces: [
      ...piecesOf('blue', blue),
      ...piecesOf('red', red),
      ...(bare ? [] : [...piecesOf('blue', reserves(blue, 9)), ...piecesOf('red', reserves(red, 1))]),
    ],
    ...rest,
  };
}

export function settingFor(layout) {
  return checkScenario(napoleonic, scenario(layout)).setting;
}

class Battle {
  state;
  events: any[] = [];
  said: unknown[] = [];
  dice: number[] = [];
  /** Faces for the next rolls for PIPs, which otherwise come up highest. */
  pipDice: number[];
  readonly grid;
  readonly say;
  private readonly chance = {
    roll: ({ meanings, rule }) => {
      const face = String(meanings[0]).startsWith('pips')
        ? (this.pipDice.shift() ?? meanings.length)
        : this.dice.shift();
      if (face === undefined) throw new Error(`No die was set for a roll under ${rule}.`);
      return [face - 1];
    },
    draw: () => 0,
  };

  constructor(
    readonly setting,
    pipDice,
  ) {
    this.pipDice = pipDice;
    this.grid = setting.map.grid;
    this.say = speaker(wording.messages, { scenario: setting.scenario, grid: this.grid, pieces: () => this.pieces });
    this.take(begin(setting, setting.ruleset.setup(setting), this.chance));
  }

  private take({ state, events }) {
    this.state = state;
    this.events.push(...events);
    this.said.push(this.decision, ...this.pieces.map((piece) => napoleonic.pieceFacts(this.setting, piece)));
    return this;
  }

  get pieces() {
    return this.state.board.pieces;
  }

  get decision(): any {
    return decisionOf(this.setting, this.state);
  }

  /** The kind of question being put. */
  get asking() {
    return this.state.board.outcome ? 'nothing' : this.state.stack.at(-1).kind;
  }

  get actions() {
    return this.decision.choices.map(({ action }) => action);
  }

  get log() {
    return logLines(this.events).map((line) => `${line.rule ?? ''} ${this.say(line.text)}`.trim());
  }

  /** The fire and melee cells read so far, as `D 3*`. */
  get cells() {
    const read = this.events.filter(({ table }) => table && table.title.key !== 'table.morale');
    return read.map(({ table }) => `${table.columns[table.column][0]} ${table.rows[table.row][table.column + 1]}`);
  }

  /** What each morale test so far needed. */
  get tests() {
    return this.events.filter(({ table }) => table?.title.key === 'table.morale').map(({ text }) => text.values.needed);
  }

  /** The unit that began in a hex, wherever it is now. */
  unit(label) {
    return this.startedAt(label, false);
  }

  general(label) {
    return this.startedAt(label, true);
  }

  private startedAt(label, general) {
    const id = this.setting.scenario.pieces.findIndex((it) => it.hex === label && (it.type === 'general') === general);
    const piece = this.pieces[id];
    return {
      ...piece,
      at: piece.zone ?? this.grid.label(piece.hex),
      facing: cornerNames()[piece.facing],
      formation: FORMATIONS.find((formation) => piece.markers.includes(formation)),
      shaken: piece.markers.includes('shaken'),
      pips: piece.props.pips ?? 0,
    };
  }

  roll(...faces) {
    this.dice.push(...faces);
    return this;
  }

  act(action) {
    return this.take(reduce(this.setting, this.state, action, this.chance));
  }

  answer(kind, to?) {
    return this.act(to ? { kind, to: this.grid.parse(to) } : { kind });
  }

  /** Passes over any shots on offer. */
  orders() {
    return this.asking === 'fire' ? this.answer('finish') : this;
  }

  endTurn() {
    return this.orders().answer('finish');
  }

  fire(from, to) {
    return this.act({ kind: 'fire', piece: this.unit(from).id, to: this.grid.parse(to) });
  }

  face(facing) {
    return this.act({ kind: 'face', facing: cornerNames().indexOf(facing) });
  }

  /** Without a facing, it takes the first on offer. */
  move(from, to, facing?) {
    this.orders().act({ kind: 'move', piece: this.unit(from).id, to: this.grid.parse(to) });
    if (this.asking !== 'halt') return this;
    return facing ? this.face(facing) : this.act(this.actions[0]);
  }

  reform(from, formation, facing?) {
    this.orders().act({ kind: 'reform', piece: this.unit(from).id, formation });
    return facing ? this.face(facing) : this;
  }

  rally(from) {
    return this.orders().act({ kind: 'rally', piece: this.unit(from).id });
  }

  ride(from, to) {
    return this.orders().act({ kind: 'ride', piece: this.general(from).id, to: this.grid.parse(to) });
  }

  declare(from, to) {
    return this.orders().act({ kind: 'charge', piece: this.unit(from).id, to: this.grid.parse(to) });
  }

  /** Charges along these hexes to the last of them; with only a target, by the shortest way. */
  charge(from, ...path) {
    this.declare(from, path.at(-1));
    if (this.asking !== 'route') return this;
    const wanted = path.map((label) => this.grid.parse(label)).join();
    const routes = this.actions.toSorted((a, b) => a.path.length - b.path.length);
    return this.act(routes.find((route) => path.length === 1 || route.path.join() === wanted));
  }

  /** The hexes on offer for one kind of action, by one piece if it is given. */
  hexes(kind, piece?) {
    const offered = this.actions.filter((action) => action.kind === kind && action.piece === piece?.id);
    return offered.map(({ to }) => this.grid.label(to)).sort((a, b) => a.localeCompare(b));
  }

  aims(from) {
    return this.hexes('fire', this.unit(from));
  }

  moves(from) {
    return this.orders().hexes('move', this.unit(from));
  }

  charges(from) {
    return this.orders().hexes('charge', this.unit(from));
  }

  rides(from) {
    return this.orders().hexes('ride', this.general(from));
  }

  /** The kinds of choice on offer, to one unit if it is given. */
  kinds(from?) {
    const offered = this.actions.filter(({ piece }) => !from || piece === this.unit(from).id);
    return [...new Set(offered.map(({ kind }) => kind))];
  }

  /** The rule and words with which a click on a piece, and then on a hex, is refused. */
  refusal(piece, to?) {
    const picks = [{ piece: piece.id }, ...(to ? [{ hex: this.grid.parse(to) }] : [])];
    const refusal = refusalOf(this.setting, this.state, picks);
    this.said.push(refusal);
    return refusal && `${refusal.rule} ${this.say(refusal.text)}`;
  }

  odds(action, more = {}) {
    return oddsOf({ setting: this.setting, state: this.state, action, viewer: 'all', ...more });
  }
}

export function battle({ pipDice = [], setting, ...layout }: any) {
  const played = new Battle(setting ?? settingFor(layout), pipDice);
  open.push(played);
  return played;
}

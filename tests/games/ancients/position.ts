import { expect, onTestFinished } from 'vitest';
import { logLines } from '../../../src/engine/text/log';
import { oddsOf } from '../../../src/engine/odds/odds';
import { begin, decisionOf, reduce, refusalOf } from '../../../src/engine/rules/reduce';
import { settingOf } from '../../../src/engine/scenario/setting';
import { speaker, wordingOf } from '../../../src/engine/text/wording';
import ancients from '../../../src/games/ancients';
import { faultsIn } from '../../../src/testing/words';

// Sets up a position on the standard field and plays it through the real reducer, with the dice a test names.
//
// A hex's contents read `heavy-infantry`, `2 heavy-infantry + leader` or `leader`; the number is its blocks.
// Dice read `MFLLL KK`: a word for each roll, and a letter for each die. L, M and H are the classes, S swords,
// F a flag and K a helmet; a morale die is its number. Every roll must have exactly the dice given, and all must be used.

const FACES = 'LMHSFK';
const SIDES = ['south', 'north'];
const RESERVES = { south: 'M9', north: 'M1' };
const wording = wordingOf(ancients);

function piecesOf(side, hexes) {
  return Object.entries(hexes).flatMap(([hex, contents]) =>
    contents.split(' + ').map((piece) => {
      const [type, strength] = piece.split(' ').reverse();
      return { side, type, hex, ...(strength && { strength: Number(strength) }) };
    }),
  );
}

/** Each side has a reserve in a far corner, so that losing one unit does not end the game, unless it is `alone`. */
export function scenario(setup) {
  const { south, north, alone = [], command, banners, map, walls, objectives, options, rules, ...terrain } = setup;
  const armies = { south, north };
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: 'ancients',
    title: 'A position',
    map: {
      columns: 13,
      rows: 9,
      missing: ['M2', 'M4', 'M6', 'M8'],
      terrain,
      ...(walls && { hexsides: { wall: walls } }),
      ...map,
    },
    sides: SIDES.map((id) => ({ id, name: id, edge: id, command: command?.[id] ?? 5, banners: banners?.[id] ?? 9 })),
    pieces: SIDES.flatMap((side) =>
      piecesOf(side, { ...armies[side], ...(!alone.includes(side) && { [RESERVES[side]]: 'medium-infantry' }) }),
    ),
    ...(objectives && { objectives }),
    ...(options && { options }),
    ...(rules && { rules }),
  };
}

class Battle {
  events = [];
  #dice: string[] = [];
  #chance = { roll: (roll) => this.#roll(roll), draw: () => 0 };

  constructor(setup) {
    this.setting = settingOf(ancients, scenario(setup));
    expect(ancients.check(this.setting)).toEqual([]);
    this.grid = this.setting.map.grid;
    this.#arrive(begin(this.setting, ancients.setup(this.setting), this.#chance));
    onTestFinished(() => expect(this.#dice, 'dice that were never rolled').toEqual([]));
  }

  #roll({ die, count, purpose }) {
    const given = this.#dice.shift();
    if (given === undefined) throw new Error(`An unexpected roll of ${count} dice: ${purpose.key}`);
    const faces = die === 'd10' ? [Number(given) - 1] : given.split('').map((face) => FACES.indexOf(face));
    if (faces.length !== count || !faces.every((face) => face >= 0)) {
      throw new Error(`The rules roll ${count} dice for ${purpose.key}, and the test gives ${given}`);
    }
    return faces;
  }

  #arrive({ state, events }) {
    this.state = state;
    this.events.push(...events);
    this.decision = decisionOf(this.setting, state);
    expect(faultsIn([events, logLines(events).map((line) => line.text), this.decision], wording)).toEqual([]);
  }

  #piecesAt(hex) {
    return this.state.board.pieces.filter((piece) => piece.hex === this.grid.parse(hex));
  }

  /** A unit is named by its hex, and so is a lone leader; an attached one is `leader F6`. */
  #name(id) {
    const { type, hex } = this.state.board.pieces[id];
    const label = this.grid.label(hex);
    return type === 'leader' && this.#piecesAt(label).length > 1 ? `leader ${label}` : label;
  }

  #describe({ kind, card, piece, target, to, flags }) {
    const named = [piece, target].map((id) => (id === undefined ? id : this.#name(id)));
    const words = [kind, card, ...named, to === undefined ? to : this.grid.label(to), flags];
    return words.filter((word) => word !== undefined).join(' ');
  }

  #after(start) {
    return this.choices.filter((choice) => choice.startsWith(`${start} `)).map((it) => it.slice(start.length + 1));
  }

  #say(text) {
    const pieces = () => this.state.board.pieces;
    return speaker(wording.messages, { scenario: this.setting.scenario, grid: this.grid, pieces })(text);
  }

  /** The kind of question that is waiting. */
  get asked() {
    return this.decision ? this.state.stack.at(-1).kind : 'nothing';
  }

  get decider() {
    return SIDES[this.decision.side];
  }

  /** Every choice, such as `attack F6 F5`, `ignore 1` or `fallBack E4`, in alphabetical order. */
  get choices() {
    return (this.decision?.choices ?? []).map(({ action }) => this.#describe(action)).sort();
  }

  get orderable() {
    return this.#after('order');
  }

  /** Where the piece that is falling back, advancing or taking command may go. */
  get ways() {
    return ['fallBack', 'advance', 'replace'].flatMap((kind) => this.#after(kind));
  }

  get ordered() {
    return this.state.vars.orders.map(({ piece }) => this.#name(piece)).sort();
  }

  get banners() {
    const [south, north] = this.state.board.tracks.banners;
    return { south, north };
  }

  get winner() {
    const { outcome } = this.state.board;
    return outcome ? (SIDES[outcome.winner] ?? 'draw') : undefined;
  }

  get log() {
    return logLines(this.events).map((line) => `${line.rule ?? ''} ${this.#say(line.text)}`.trim());
  }

  at(hex) {
    const [units, leaders] = [false, true].map((leader) =>
      this.#piecesAt(hex).filter(({ type }) => (type === 'leader') === leader),
    );
    return [...units.map(({ strength, type }) => `${strength} ${type}`), ...leaders.map(() => 'leader')].join(' + ');
  }

  blocks(hex) {
    return this.#piecesAt(hex).find(({ type }) => type !== 'leader')?.strength ?? 0;
  }

  cards(zone) {
    const name = SIDES.includes(zone) ? `hand-${SIDES.indexOf(zone)}` : zone;
    return this.state.board.zones[name].map(({ face }) => face);
  }

  reach(piece) {
    return this.#after(`move ${piece}`);
  }

  /** Whom an ordered unit may attack or fire at, once moving is over. */
  targets(hex) {
    this.#toCombat(hex);
    return [...this.#after(`attack ${hex}`), ...this.#after(`fire ${hex}`)];
  }

  offer(choice) {
    const found = this.decision?.choices.find(({ action }) => this.#describe(action) === choice);
    if (!found) throw new Error(`"${choice}" is not among: ${this.choices.join(', ')}`);
    return found;
  }

  odds(choice) {
    return oddsOf({ setting: this.setting, state: this.state, action: this.offer(choice).action, viewer: 'all' });
  }

  /** Why these clicks lead nowhere: the rule, then the words. */
  refusal(...clicks) {
    const picks = clicks.map((click, index) => {
      const piece = this.state.board.pieces.find(({ id, hex }) => hex >= 0 && this.#name(id) === click);
      return piece && index === 0 ? { piece: piece.id } : { hex: this.grid.parse(click) };
    });
    const refusal = refusalOf(this.setting, this.state, picks);
    expect(faultsIn(refusal, wording)).toEqual([]);
    return refusal && `${refusal.rule} ${this.#say(refusal.text)}`;
  }

  choose(choice, dice = '') {
    this.#dice.push(...dice.split(' ').filter(Boolean));
    this.#arrive(reduce(this.setting, this.state, this.offer(choice).action, this.#chance));
    return this;
  }

  /** Swaps a card from the deck or the discards into a side's hand. */
  hold(side, face) {
    if (this.cards(side).includes(face)) return this;
    const { zones } = this.state.board;
    const hand = `hand-${SIDES.indexOf(side)}`;
    const pile = Object.keys(zones).find((zone) => this.cards(zone).includes(face));
    const index = this.cards(pile).indexOf(face);
    zones[pile] = zones[pile].with(index, { ...zones[pile][index], face: zones[hand][0].face });
    zones[hand] = zones[hand].with(0, { ...zones[hand][0], face });
    this.#arrive({ state: this.state, events: [] });
    return this;
  }

  play(card, dice) {
    return this.hold(this.decider, card).choose(`play ${card}`, dice);
  }

  /** Gives orders, and leaves room for more. */
  pick(...pieces) {
    for (const piece of pieces) this.choose(`order ${piece}`);
    return this;
  }

  /** Gives all the turn's orders. With no card in play, it first plays a plain one for the first piece's section. */
  order(...pieces) {
    if (this.asked === 'playCard') {
      const column = pieces[0].at(-2);
      const wings = this.decider === 'south' ? ['left', 'right'] : ['right', 'left'];
      this.play(`four-${column < 'E' ? wings[0] : column > 'H' ? wings[1] : 'centre'}`);
    }
    this.pick(...pieces);
    return this.asked === 'order' || this.asked === 'regroup' ? this.choose('finish') : this;
  }

  move(piece, to, dice) {
    if (this.asked === 'playCard' || this.asked === 'order') this.order(piece);
    return this.choose(`move ${piece} ${to}`, dice);
  }

  #toCombat(hex) {
    if (this.asked === 'playCard' || this.asked === 'order') this.order(hex);
    if (this.asked === 'move') this.choose('finish');
  }

  /** Declares an attack, and leaves the defender to answer. */
  declare(from, to, dice) {
    this.#toCombat(from);
    return this.choose(`attack ${from} ${to}`, dice);
  }

  /** Attacks a defender who stands. */
  attack(from, to, dice) {
    this.declare(from, to, dice);
    return this.asked === 'defend' ? this.choose('stand') : this;
  }

  fire(from, to, dice) {
    this.#toCombat(from);
    return this.choose(`fire ${from} ${to}`, dice);
  }

  /** Finishes whatever is left of the turn; at its start, plays a card for no orders. */
  endTurn() {
    if (this.asked === 'playCard') this.play('two-centre');
    do this.choose('finish');
    while (this.choices.includes('finish'));
    return this;
  }
}

export function position(setup) {
  return new Battle(setup);
}

/** South's unit at F6 faces North's at F5, whose rear hexes are E4 and F4. */
export function melee(attacker, defender, { south, north, ...rest } = {}) {
  return position({ south: { F6: attacker, ...south }, north: { F5: defender, ...north }, ...rest });
}

/** South's unit at F7 is two hexes from North's at F5, along the edge between E6 and F6. */
export function shot(firer, target, { south, north, ...rest } = {}) {
  return position({ south: { F7: firer, ...south }, north: { F5: target, ...north }, ...rest });
}

/** A roll of so many dice: these faces, then helmets, which miss a unit unless the roller has a leader near. */
export function roll(count, faces = '') {
  return faces.padEnd(count, 'K');
}

import type { HexId } from '../../hex/grid';
import type { Position, Setting } from '../rules/ruleset';
import { sideNamed } from '../scenario/scenario';
import { isObject } from '../state/json';
import { because, text, who, type Reason, type Text, type Value, type Values } from '../text/text';
import { typeName } from '../text/wording';
import { relative } from './changes';
import { hexesOf } from './hexes';
import { RULES } from './rule-ids';
import { isBlankTrigger, isLasting, isTimed, verbsIn, type Effect, type Trigger } from './vocabulary';

type Known = Pick<Setting, 'scenario' | 'map' | 'ruleset' | 'rules'>;

/** A longer list of hexes is left to the marks on the map. */
const MOST_LISTED = 6;

const say = (key: string, values?: Values): Text => text(`special.${key}`, values);

function joined(key: string, parts: readonly Value[]): Value {
  return parts.length === 0 ? '' : parts.reduce((a, b) => say(key, { a, b }));
}

function listOf(hexes: readonly HexId[], last: 'and' | 'or'): Value {
  const named = hexes.map((hex) => ({ hex }));
  if (named.length === 0) return say('unfinished');
  if (named.length > MOST_LISTED) return say('hexes', { count: named.length, first: named[0]!, last: named.at(-1)! });
  return named.length < 2 ? named : say(last, { a: named.slice(0, -1), b: named.at(-1)! });
}

function sideText({ scenario }: Known, id: string): Value {
  return { side: sideNamed(scenario, id) };
}

/** X1.5. A name that the scenario does not have is that of a secret piece. */
function piecesText(known: Known, name: string | undefined, side?: string): Value {
  const { pieces, sides } = known.scenario;
  const army = name === undefined ? side : sides.find(({ id }) => id === name)?.id;
  if (army !== undefined) return say('army', { side: sideText(known, army) });
  if (name === undefined) return say('everyone');
  const id = pieces.findIndex((piece) => piece.id === name);
  if (id >= 0 && pieces[id]!.name !== undefined) return who({ id });
  // An id such as `archers-2` says nothing that the type does not.
  const { type: kind = '', hex } = pieces[id] ?? {};
  if (hex && /^-\d+$/.test(name.replace(kind, ''))) return say('starting', { unit: who({ id }), hex });
  if (id >= 0) return say('called', { name: typeName(name), unit: who({ id }) });
  if (pieces.some(({ group }) => group === name))
    return say('group', { name: typeName(name, known.scenario.typeNames) });
  if (!known.ruleset.vocabulary(known.rules).pieces.includes(name)) return say('unseen');
  const type = text(`piece.${name}`);
  return side === undefined ? say('type', { type }) : say('typeOf', { type, side: sideText(known, side) });
}

/** `fireDice` is "fire dice", unless the game has a better name for it. */
function fieldName({ ruleset }: Pick<Known, 'ruleset'>, key: string): string {
  const name = ruleset.messages[`field.${key}`] ?? key.replaceAll(/([A-Z])/g, ' $1').replaceAll('-', ' ');
  return name.toLowerCase();
}

function valueText(value: unknown): Value {
  if (value === null || (Array.isArray(value) && value.length === 0)) return say('none');
  return Array.isArray(value) ? value.flat(2).map(String).join(' / ') : String(value as string);
}

/** Some changes to a table, such as "move +1, range set to 3". A game may word one better: `change.FIELD=VALUE`. */
export function changesText(known: Pick<Known, 'ruleset'>, changes: object): Text {
  const { messages } = known.ruleset;
  const lines = (value: unknown, path: string[]): Text[] => {
    if (isObject(value)) return Object.entries(value).flatMap(([key, inner]) => lines(inner, [...path, key]));
    const phrase = `change.${path.join('.')}=${String(value as string)}`;
    if (Object.hasOwn(messages, phrase)) return [text(phrase)];
    const field = messages[`change.${path.join('.')}`] ?? path.map((key) => fieldName(known, key)).join(' ');
    if (typeof value === 'boolean') return [say(value ? 'yes' : 'no', { field })];
    const by = relative(value);
    if (by && Number.isNaN(Number(value))) return [say(by.adds ? 'gains' : 'loses', { what: by.what })];
    return [say(by ? 'field' : 'set', { field, value: valueText(value) })];
  };
  const all = lines(changes, []);
  return all.length > 0 ? text('verbatim', { text: joined('also', all) }) : say('unfinished');
}

function unitWords(known: Known, effect: Effect, hexes: Value): Text {
  const { near, within = 1, side } = effect;
  const open = near !== undefined && effect.for === undefined && side === undefined;
  let units = open ? say('friends') : piecesText(known, effect.for, side);
  if (near !== undefined) {
    units = say(within === 0 ? 'with' : 'near', { units, leader: piecesText(known, near, side), count: within });
  }
  return say('unit', {
    units: effect.at ? say('in', { units, hexes }) : units,
    changes: changesText(known, effect.unit!),
  });
}

function effectText(known: Known, effect: Effect, places: readonly HexId[]): Text {
  const [hexes, anyHex] = [listOf(places, 'and'), listOf(places, 'or')];
  const side = effect.side === undefined ? say('either') : sideText(known, effect.side);
  const units = piecesText(known, effect.for, effect.side);
  switch (verbsIn(effect)[0]) {
    case 'enter':
      return say('enter', { units: piecesText(known, effect.enter), hexes: anyHex });
    case 'score':
      return say(effect.score! < 0 ? 'score.less' : 'score.more', { side, count: Math.abs(effect.score!) });
    case 'hand':
      return say(effect.hand! < 0 ? 'hand.less' : 'hand.more', { side, count: Math.abs(effect.hand!) });
    case 'terrain':
      return say('terrain', { hexes, terrain: text(`terrain.${effect.terrain}`) });
    case 'win':
      return say(effect.grade ? 'winGraded' : 'win', { side: sideText(known, effect.win!), grade: effect.grade ?? '' });
    case 'end':
      return say(`end.${effect.end}`);
    case 'lift':
      return say('lift', { name: typeName(effect.lift!, known.scenario.typeNames) });
    case 'unit':
      return unitWords(known, effect, anyHex);
    case 'ground':
      return say('ground', { hexes, changes: changesText(known, effect.ground!) });
    case 'rules':
      return say('rules', { changes: changesText(known, effect.rules!) });
    case 'objective': {
      const prize = say(`need.${places.length > 1 ? (effect.need ?? 'each') : 'one'}`, { hexes });
      return say(effect.keep ? 'objective.kept' : 'objective.held', { side, prize, count: effect.points ?? 1 });
    }
    case 'exit':
      return say(effect.points ? 'exitFor' : 'exit', { units, hexes: anyHex, count: effect.points ?? 0 });
    default: {
      const aim = say(`stance.${effect.stance}${effect.at ? 'At' : ''}`, { hexes });
      return say(effect.until ? 'stanceUntil' : 'stance', { units, aim, round: effect.until ?? 0 });
    }
  }
}

/** One effect as a sentence, with its rule and its hexes. */
export function describeEffect(known: Known, effect: Effect): Reason {
  const hexes = hexesOf(known.map.grid, effect.objective ?? effect.exit ?? effect.at);
  const rule = RULES[effect.near === undefined ? (verbsIn(effect)[0] ?? 'trigger') : 'near'];
  return { text: effectText(known, effect, hexes), rule, ...(hexes.length > 0 && { hexes }) };
}

/** When a trigger fires, as the start of a sentence: "As round 3 begins, if …". */
export function triggerWords(known: Known, trigger: Trigger): Value {
  const { when, repeat } = trigger;
  if (!when) return say('when.start');
  const { round = 1, count } = when;
  const side = when.side === undefined ? say('either') : sideText(known, when.side);
  const list = (labels: string[], last: 'and' | 'or'): Value => listOf(hexesOf(known.map.grid, labels), last);
  const some = (what: Value): Value => (count === undefined ? what : say('some', { count, what }));
  const tests = [
    when.after && say('if.after', { name: typeName(when.after, known.scenario.typeNames) }),
    when.reached &&
      say('if.reached', {
        units: piecesText(known, when.by, when.side),
        hexes: some(list(when.reached, count === undefined ? 'or' : 'and')),
      }),
    when.held && say('if.held', { side, hexes: some(list(when.held, 'and')) }),
    when.lost && say('if.lost', { units: some(piecesText(known, when.lost, when.side)) }),
    when.exited && say('if.exited', { units: some(piecesText(known, when.exited, when.side)) }),
    when.score !== undefined && say('if.score', { side, count: when.score }),
    when.lead !== undefined && say('if.lead', { side, count: when.lead }),
    when.card && say('if.card', { side, card: text(`card.${when.card}`) }),
    when.roll && say('if.roll', { least: when.roll }),
    when.chosen && say('if.chosen', { side }),
  ].filter((test): test is Text => Boolean(test));
  if (when.chosen && tests.length === 1 && round === 1 && when.until === undefined)
    return say(repeat ? 'when.anyChosen' : 'when.onceChosen', { side });
  const test = joined('and', tests);
  const often = (repeat || tests.length > 0) && when.until !== round;
  const moment = say(`when.${often ? 'from' : 'at'}${when.side === undefined ? 'Round' : 'Turn'}`, { round, side });
  let words: Value = say(repeat ? 'when.ever' : 'when.once', { test });
  if (isTimed(trigger))
    words = tests.length > 0 ? say(repeat || !often ? 'when.if' : 'when.first', { moment, test }) : moment;
  return when.until === undefined || (isTimed(trigger) && !often)
    ? words
    : say('when.until', { words, round: when.until });
}

/** What a trigger is called in the log; `fully`, with all that it does. */
export function titleOf(known: Known, { id, say: line, then }: Trigger, fully = false): Value {
  const does = then.filter((effect) => fully || isLasting(effect)).map((effect) => describeEffect(known, effect).text);
  if (fully) return joined('then', [...(line ? [line] : []), ...does]);
  return id === undefined ? joined('then', does) : say('titled', { name: typeName(id, known.scenario.typeNames) });
}

/** A special rule in plain words. */
export interface RuleWords extends Reason {
  /** When it fires, and then a sentence for each thing that it does. `text` is all of it. */
  when: Value;
  effects: Reason[];
}

/** Give it the scenario that the reader may know, and a secret of the other side's is only said to be one. */
export function describeTrigger(known: Known, trigger: Trigger): RuleWords {
  const { id, secret, lasts } = trigger;
  const owner: Values = secret === undefined ? {} : { side: sideText(known, secret) };
  if (isBlankTrigger(trigger)) return { ...because(RULES.secret, 'special.blank', owner), when: '', effects: [] };
  const [when, effects] = [triggerWords(known, trigger), trigger.then.map((effect) => describeEffect(known, effect))];
  const sentences = [
    ...effects.map((effect) => effect.text),
    ...(lasts === undefined ? [] : [lasts === 'turn' ? say('lasts.turn') : say('lasts.rounds', { count: lasts })]),
    ...(secret === undefined ? [] : [say('secret', owner)]),
  ];
  const { reached = [], held = [] } = trigger.when ?? {};
  const tested = hexesOf(known.map.grid, [...reached, ...held]);
  const hexes = [...new Set([...tested, ...effects.flatMap((effect) => effect.hexes ?? [])])];
  const does = joined('then', [...(effects.length === 0 && trigger.say ? [trigger.say] : []), ...sentences]);
  const named = known.scenario.triggers?.some((it) => it.when?.after === id || it.then.some(({ lift }) => lift === id));
  const body = trigger.when ? say('rule', { when, does }) : text('verbatim', { text: does });
  // Another rule refers to this one by its name.
  const whole = id !== undefined && named ? say('named', { name: typeName(id, known.scenario.typeNames), body }) : body;
  return { text: whole, rule: effects[0]?.rule ?? RULES.trigger, hexes, when, effects };
}

/** X4.1, X4.3: what is special about the pieces and the ground of a combat. */
export function combatNotes(at: Position, hexes: readonly HexId[]): Reason[] {
  return [...new Set(hexes)].flatMap((hex) => {
    const ground = at.map.own?.get(hex);
    const notes = at.piecesAt(hex).flatMap((piece) => {
      const values = piece.own && { unit: who(piece), changes: changesText(at, piece.own) };
      return values ? because(RULES.unit, 'special.fights', values) : [];
    });
    const values = ground && { hexes: { hex }, changes: changesText(at, ground) };
    return values ? [...notes, because(RULES.ground, 'special.ground', values)] : notes;
  });
}

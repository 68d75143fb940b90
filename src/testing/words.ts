import { seeded, type Generator } from '../engine/chance/chance';
import { eventsTo } from '../engine/record/record';
import type { Decision, Target } from '../engine/rules/decision';
import { decisionOf, refusalOf } from '../engine/rules/reduce';
import type { Setting, State } from '../engine/rules/ruleset';
import type { GameEvent } from '../engine/state/events';
import { isObject } from '../engine/state/json';
import { logLines, meansItself } from '../engine/text/log';
import { text, type Text } from '../engine/text/text';
import { speaker, wordingOf, type Wording } from '../engine/text/wording';
import { demandNone, type Checks, type Subject } from './subject';

function faultsOfText({ key, values = {} }: Text, messages: Wording['messages']): string[] {
  const plural = typeof values.count === 'number' ? (values.count === 1 ? '_one' : '_other') : '';
  const message = messages[key + plural] ?? messages[key];
  if (message === undefined) return [`no message for ${key}${plural}`];
  const wanted = [...message.matchAll(/\{\{\s*(\w+)/g)].map(([, name]) => name!);
  return wanted
    .filter((name) => values[name] === undefined || Number.isNaN(values[name]))
    .map((name) => `${key} leaves {{${name}}} unfilled`);
}

/** What is wrong with the texts and rule ids anywhere inside a value. */
export function faultsIn(whole: unknown, { messages, rules }: Wording): string[] {
  const faults = new Set<string>();
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    const { key, rule: cited } = isObject(value) ? value : { key: undefined, rule: undefined };
    if (typeof key === 'string') for (const fault of faultsOfText(value as Text, messages)) faults.add(fault);
    if (typeof cited === 'string' && !rules[cited]) faults.add(`${cited} is not in the rule book`);
    Object.values(value).forEach(visit);
  };
  visit(whole);
  return [...faults];
}

/** A battle's own types are called as it names them, and a face that has no name by its number. */
export function wordingFor(
  { ruleset, scenario }: Pick<Setting, 'ruleset' | 'scenario'>,
  dice: Record<string, readonly unknown[]> = {},
): Wording {
  const named = Object.entries(scenario.typeNames ?? {}).flatMap(([type, name]) =>
    ['piece', 'terrain', 'hexside'].map((kind) => [`${kind}.${type}`, name]),
  );
  const faces = Object.entries(dice).flatMap(([die, { length }]) =>
    Array.from({ length }, (_, face) => [`die-${die}.${face + 1}`, `${face + 1}`]),
  );
  const { messages, rules } = wordingOf(ruleset);
  return { messages: { ...Object.fromEntries([...faces, ...named]), ...messages }, rules };
}

/** A long game repeats itself, so only so many of its decisions are put into words. */
const DECISIONS = 800;

const known = new WeakMap<Subject, { wording: Wording; events: GameEvent[]; asked: [State, Decision][] }>();

function talkOf(subject: Subject): NonNullable<ReturnType<typeof known.get>> {
  const { setting, game } = subject;
  if (!known.has(subject)) {
    const asked = game.decisions
      .slice(0, DECISIONS)
      .map(({ match: { state } }): [State, Decision] => [state, decisionOf(setting, state)!]);
    // Only a die whose faces stand for their numbers can do without names.
    const events = eventsTo(game.last.record);
    const plain = events.flatMap((it) =>
      it.kind === 'roll' && it.meanings.every((meaning, face) => meansItself(face, meaning))
        ? [[it.die, it.meanings]]
        : [],
    );
    known.set(subject, { wording: wordingFor(setting, Object.fromEntries(plain)), events, asked });
  }
  return known.get(subject)!;
}

function worded(subject: Subject, said: readonly unknown[]): number {
  demandNone(faultsIn(said, talkOf(subject).wording));
  return said.filter(Boolean).length;
}

/** Clicks that may well lead nowhere: alone, and after the first click of some choice. */
function strayClicks({ map }: Setting, { board }: State, { choices }: Decision, luck: Generator): Target[][] {
  const any = <Item>(list: readonly Item[]): Item | undefined => list[luck.below(Math.max(1, list.length))];
  const [piece, card] = [
    any(board.pieces.filter(({ hex }) => map.grid.has(hex))),
    any(Object.values(board.zones).flat()),
  ];
  const targets = [
    ...(piece ? [{ piece: piece.id }, { hex: piece.hex }] : []),
    { hex: any(map.grid.hexes)! },
    ...(card ? [{ card: card.face! }] : []),
  ];
  const begun = any(choices)!.picks.slice(0, 1);
  return targets.flatMap((target) => [[target], [...begun, target]]);
}

function repeats(list: readonly string[]): string[] {
  return list.filter((item, index) => list.indexOf(item) < index);
}

export const WORDS: Checks = {
  'every event and line of the log has its words and its rule'(subject) {
    const { events } = talkOf(subject);
    return worded(subject, [...events, ...logLines(events).map((line) => line.text)]);
  },

  'every prompt, offer and preview has its words and its rule'(subject) {
    const assumptions = Object.values(subject.setting.ruleset.steps).map((step) => 'assumes' in step && step.assumes);
    return worded(subject, [...talkOf(subject).asked.map(([, decision]) => decision), ...assumptions]);
  },

  'every refusal has its words and its rule'(subject) {
    const [{ setting }, luck] = [subject, seeded(subject.seed)];
    const refusals = talkOf(subject).asked.flatMap(([state, decision]) =>
      strayClicks(setting, state, decision, luck).map((picks) => refusalOf(setting, state, picks)),
    );
    return worded(subject, refusals);
  },

  'every fact, name, card and option has its words and its rule'(subject) {
    const { setting } = subject;
    const { ruleset } = setting;
    const [look, names] = [ruleset.look(setting), ruleset.vocabulary(setting.rules)];
    const pieces = talkOf(subject)
      .asked.filter((_, at) => at % 20 === 0)
      .flatMap(([state]) => state.board.pieces);
    return worded(subject, [
      pieces.map((piece) => ruleset.pieceFacts(setting, piece)),
      names.terrain.map((terrain) => ruleset.terrainFacts(setting, terrain)),
      names.pieces.map((type) => text(`piece.${type}`)),
      Object.keys(look.cards).map((face) => text(`card.${face}`)),
      Object.values(ruleset.options).map((rule) => ({ rule })),
      look,
    ]);
  },

  'no two choices of a decision read alike, and only a few buttons follow the same clicks'(subject) {
    const [{ setting, game }, { wording, asked }] = [subject, talkOf(subject)];
    const say = speaker(wording.messages, {
      scenario: setting.scenario,
      grid: setting.map.grid,
      pieces: () => game.last.state.board.pieces,
    });
    // Putting words together is slow, and most labels come round again.
    const spoken = new Map<string, string>();
    const read = (label: Text): string => {
      const written = JSON.stringify(label);
      return spoken.get(written) ?? spoken.set(written, say(label)).get(written)!;
    };
    for (const [, { choices }] of asked) {
      const clicks = choices.filter(({ picks }) => picks.length > 0).map(({ picks }) => JSON.stringify(picks));
      demandNone(repeats(choices.map(({ label }) => read(label))).map((label) => `two choices read "${label}"`));
      // A click that could mean several things, such as a man or the wall that he stands on, offers each as a button.
      demandNone(repeats(repeats(repeats(clicks))).map((picks) => `more than three choices follow ${picks}`));
    }
    return asked.length;
  },

  'the look covers every piece, terrain, card, marker, die, meaning and track'(subject) {
    const [{ setting, game }, { events }] = [subject, talkOf(subject)];
    const [look, names, { start }] = [
      setting.ruleset.look(setting),
      setting.ruleset.vocabulary(setting.rules),
      game.last.record,
    ];
    const pieces = [...start.pieces, ...events.flatMap((event) => (event.kind === 'add' ? event.piece : []))];
    const rolls = events.filter((event) => event.kind === 'roll');
    const appearing = {
      pieces: [...names.pieces, ...pieces.map(({ type }) => type)],
      terrain: [...names.terrain, ...events.flatMap((event) => (event.kind === 'hex' && event.state.terrain) || [])],
      hexsides: names.hexsides,
      cards: Object.values(start.zones).flatMap((cards) => cards.map(({ face }) => face!)),
      markers: [
        ...pieces.flatMap(({ markers }) => markers),
        ...events.flatMap((event) => (event.kind === 'mark' ? event.marker : [])),
      ],
      dice: rolls.map(({ die }) => die),
      meanings: rolls.flatMap(({ meanings }) => meanings.filter((it, face) => !meansItself(face, it))),
    };
    for (const [part, all] of Object.entries(appearing))
      demandNone(
        all
          .filter((name) => !(name in look[part as keyof typeof appearing]))
          .map((name) => `look.${part} lacks "${name}"`),
      );
    demandNone(
      rolls
        .filter(({ die, meanings }) => look.dice[die]!.length !== meanings.length)
        .map(({ die }) => `the die "${die}" has not a face for each meaning`),
    );
    const tracks = events.flatMap((event) => (event.kind === 'track' ? event.track : []));
    demandNone(
      tracks
        .filter((track) => !look.tracks.some(({ id }) => id === track))
        .map((track) => `look.tracks lacks "${track}"`),
    );
    return pieces.length + rolls.length;
  },
};

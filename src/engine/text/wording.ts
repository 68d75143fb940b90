import { createInstance } from 'i18next';
import type { Grid } from '../../hex/grid';
import type { Piece, SideId } from '../state/board';
import { specialMessages, specialRuleBook } from '../special/messages';
import { engineMessages } from './messages';
import { ruleTexts } from './rule-book';
import type { Ruleset, Setting } from '../rules/ruleset';
import type { Scenario } from '../scenario/scenario';
import type { RuleId, Text, Value } from './text';

/** The messages and rule texts in force. A record keeps its own, so it reads the same after the rules change. */
export interface Wording {
  messages: Record<string, string>;
  rules: Record<RuleId, string>;
}

/** A record's own words prevail, so it reads as it was played. Today's fill in what it has come to say since. */
export function wordingOf(ruleset: Pick<Ruleset, 'messages' | 'ruleBook'>, recorded?: Wording): Wording {
  return {
    messages: { ...engineMessages, ...specialMessages, ...ruleset.messages, ...recorded?.messages },
    rules: { ...ruleTexts(specialRuleBook), ...ruleTexts(ruleset.ruleBook), ...recorded?.rules },
  };
}

/** The words that a new record keeps. Those of special rules are left out of one that has none. */
export function wordingToKeep({ ruleset, scenario }: Pick<Setting, 'ruleset' | 'scenario'>): Wording {
  if (scenario.triggers) return wordingOf(ruleset);
  return { messages: { ...engineMessages, ...ruleset.messages }, rules: ruleTexts(ruleset.ruleBook) };
}

/** The name of a designer's own type: the one it was given, or else `war-dogs` as "War dogs". */
export function typeName(id: string, given: Scenario['typeNames'] = {}): string {
  return Object.hasOwn(given, id) ? given[id]! : id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

export type Translate = (key: string, values?: Record<string, string | number>) => string;

/** Stands for a value that an event lacks. A short link has no words of its own, and today's may ask for more. */
const LACKING = '\uE002';

export function translator(messages: Readonly<Record<string, string>>, typeNames?: Scenario['typeNames']): Translate {
  const catalogue = createInstance();
  void catalogue.init({
    lng: 'en',
    initAsync: false,
    resources: { en: { translation: messages } },
    keySeparator: false,
    nsSeparator: false,
    // Whoever shows the text escapes it. Values are never searched for further placeholders.
    interpolation: { escapeValue: false, skipOnVariables: true },
    missingInterpolationHandler: () => LACKING,
    parseMissingKeyHandler: (key) => typeName(key.slice(key.indexOf('.') + 1), typeNames),
  });
  return (key, values = {}) => {
    const count = typeof values.count === 'number' ? values.count : undefined;
    // Messages can come from a file, so one may not pull in others.
    const parts = catalogue.t(key, { replace: values, count, nest: false }).split(LACKING);
    return parts.map((part, index) => (index < parts.length - 1 ? part.replace(/,? $/, '') : part)).join('');
  };
}

/** Turns a message or a value into words. */
export type Say = (value: Value) => string;

export interface Names {
  scenario: Scenario;
  grid: Grid;
  /** Every piece that the texts may name. */
  pieces(): readonly Piece[];
  /** Dresses the name of a side, or of one of its pieces. */
  dress?(name: string, side: SideId): string;
}

export function speaker(messages: Wording['messages'], names: Names): Say {
  const translate = translator(messages, names.scenario.typeNames);
  const message = ({ key, values = {} }: Text): string => {
    const words = Object.entries(values).map(([name, value]) => [name, typeof value === 'number' ? value : say(value)]);
    return translate(key, Object.fromEntries(words));
  };
  const dressed = (name: string, side: SideId): string => names.dress?.(name, side) ?? name;
  const say: Say = (value) => {
    if (typeof value !== 'object') return String(value);
    if ('key' in value) return message(value);
    if ('hex' in value) return names.grid.label(value.hex);
    if ('side' in value) return dressed(names.scenario.sides[value.side]?.name ?? '', value.side);
    if (!('piece' in value)) return value.map(say).join(', ');
    const piece = names.pieces()[value.piece];
    // One that was named while it was in sight keeps its name once it is hidden again.
    const { name, type } = (piece?.type === '' ? names.scenario.pieces[value.piece] : piece) ?? { type: '' };
    return piece ? dressed(name ?? translate(`piece.${type}`), piece.side) : '';
  };
  return say;
}

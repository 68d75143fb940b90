import { seeded, subSeed, type Generator } from '../engine/chance/chance';
import { act, startMatch, type Match } from '../engine/record/match';
import { pendingOf } from '../engine/rules/reduce';
import type { Game, Setting, State } from '../engine/rules/ruleset';
import type { Card, SideId } from '../engine/state/board';
import type { GameEvent } from '../engine/state/events';
import { isObject, same } from '../engine/state/json';
import { sees, type Viewer } from '../engine/view/view';
import { DEFAULT_MAX_TURNS } from '../lab/simulate';

/** A match at a decision, what it offered, the action taken, and the match after. */
export interface Played {
  match: Match;
  side: SideId;
  choices: readonly Game['action'][];
  action: Game['action'];
  next: Match;
}

export interface RandomGame {
  first: Match;
  decisions: Played[];
  last: Match;
}

/** Far more decisions than any turn has. */
const LONGEST_TURN = 20_000;

export function randomGame(setting: Setting, seed: number): RandomGame {
  const luck = seeded(subSeed(seed, 0));
  const first = startMatch(setting, { seed });
  const decisions: Played[] = [];
  let match = first;
  for (let pending; (pending = pendingOf(setting, match.state)); match = decisions.at(-1)!.next) {
    const { number } = match.state.board.turn;
    demand(number <= DEFAULT_MAX_TURNS, `The game has not ended after ${DEFAULT_MAX_TURNS} turns.`);
    demand(
      decisions.at(-LONGEST_TURN)?.match.state.board.turn.number !== number,
      `Turn ${number} never ends, at step "${pending.step.kind}".`,
    );
    const action = pending.choices[luck.below(pending.choices.length)]!;
    decisions.push({ match, side: pending.side, choices: pending.choices, action, next: act(match, action) });
  }
  return { first, decisions, last: match };
}

/** One scenario under one seed. Its random game is played when first asked for. */
export class Subject {
  private played: RandomGame | undefined;

  constructor(
    readonly setting: Setting,
    readonly seed: number,
  ) {
    deepFreeze([setting.rules, setting.scenario]);
  }

  get game(): RandomGame {
    return (this.played ??= randomGame(this.setting, this.seed));
  }
}

/** Each throws if what its name says is not so, and otherwise gives the number of cases that it looked at. */
export type Checks = Record<string, (subject: Subject) => number>;

export function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

export function demandNone(faults: readonly unknown[]): void {
  demand(faults.length === 0, `${[...new Set(faults.map(String))].slice(0, 5).join('; ')}.`);
}

function differenceOf(a: unknown, b: unknown, path: string): string {
  const [one, other] = [a, b] as Record<string, unknown>[];
  const within = (Array.isArray(a) && Array.isArray(b)) || (isObject(a) && isObject(b));
  const key = within ? Object.keys({ ...one, ...other }).find((each) => !same(one![each], other![each])) : undefined;
  if (key !== undefined) return differenceOf(one![key], other![key], `${path}.${key}`);
  return `${path || 'it'} is ${JSON.stringify(a)?.slice(0, 120)}, and not ${JSON.stringify(b)?.slice(0, 120)}`;
}

export function demandSame(actual: unknown, expected: unknown, where: string): void {
  if (!same(actual, expected))
    throw new Error(`At ${where}, ${differenceOf(actual, expected, '').replace(/^\./, '')}.`);
}

/** Tries so many of some decisions, picked at random. */
export function atSome<Item>(items: readonly Item[], count: number, check: (item: Item, at: number) => void): number {
  const luck = seeded(items.length);
  const places = Array.from({ length: items.length > 0 ? count : 0 }, () => luck.below(items.length));
  for (const at of places) check(items[at]!, at);
  return places.length;
}

export function lastEvents({ record }: Match): GameEvent[] {
  return record.moves[record.head]!.events;
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Another world that the viewer cannot tell from this one: faces that it does not see change places, back for back. */
export function reshuffled(viewer: Viewer, state: State, luck: Generator): State {
  const hidden = Object.values(state.board.zones)
    .flat()
    .filter((card) => !sees(viewer, card));
  const redealt = (card: Card): Card => {
    if (sees(viewer, card)) return card;
    const alike = hidden.filter((other) => other.back === card.back);
    return { ...card, face: hidden.splice(hidden.indexOf(alike[luck.below(alike.length)]!), 1)[0]!.face };
  };
  const zones = Object.entries(state.board.zones).map(([zone, cards]) => [zone, cards.map(redealt)]);
  return { ...state, board: { ...state.board, zones: Object.fromEntries(zones) } };
}

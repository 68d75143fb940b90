import { same, type Offer, type Piece, type Question } from '../../../engine';
import type { Action, Medieval, MedievalPosition, MedievalTurn, Melee, Shot, Step, StepCalled } from './game';

/** One choice, with how it is put and what it does side by side. */
export interface Option {
  action: Action;
  offer: () => Offer;
  take: (turn: MedievalTurn) => void;
  /** For the computer players: the combat or the shot that it would be, and whether it provokes a blow. */
  melee?: Melee;
  shot?: Shot;
  risky?: boolean;
}

/** What a piece may do. Options are made one at a time, so asking whether there is any costs little. */
export interface Deeds {
  (at: MedievalPosition, piece: Piece): Iterable<Option>;
  /** Whether there is any, where even the first would be costly to make. */
  some?: (at: MedievalPosition, piece: Piece) => boolean;
  /** All who have any, where that is as quick to find as whether one has. */
  doers?: (at: MedievalPosition) => readonly Piece[];
}

export function any(options: Iterable<unknown>): boolean {
  return !options[Symbol.iterator]().next().done;
}

type Asking<S> = Omit<Question<Medieval, S>, 'choices' | 'offer' | 'answer'> & {
  options(at: MedievalPosition, step: S): Iterable<Option>;
};

/** The options last listed in each position, so that a route or a line of fire is not worked out twice. */
const listed = new WeakMap<MedievalPosition, { step: Step; options: Option[] }>();

/** The options that a position has just listed for a step, if it has. */
export function listedFor(at: MedievalPosition, step: Step): Option[] | undefined {
  const known = listed.get(at);
  return known?.step === step ? known.options : undefined;
}

export function asking<Kind extends Step['kind']>(
  question: Asking<StepCalled<Kind>>,
): Question<Medieval, StepCalled<Kind>> {
  type S = StepCalled<Kind>;
  const list = (at: MedievalPosition, step: S): Option[] => {
    const options = [...question.options(at, step)];
    listed.set(at, { step, options });
    return options;
  };
  const find = (at: MedievalPosition, step: S, action: Action): Option => {
    const options = listedFor(at, step) ?? list(at, step);
    const option = options.find((it) => it.action === action) ?? options.find((it) => same(it.action, action));
    if (!option) throw new Error('There is no such choice.');
    return option;
  };
  return {
    ...question,
    choices: (at, step) => list(at, step).map(({ action }) => action),
    offer: (at, step, action) => find(at, step, action).offer(),
    answer(turn, step, action) {
      const option = find(turn, step, action);
      listed.delete(turn);
      option.take(turn);
    },
  };
}

/** An option that changes nothing. */
export function declining(kind: string, offer: () => Offer): Option {
  return { action: { kind }, offer, take: () => undefined };
}

import type { Choice, Decision } from './decision';

export type StandingOrder = 'always' | 'never';

/** A kind of question that a side may answer once for the whole match. Its name is the message `routine.ID`. */
export interface Routine {
  id: string;
  recommended: StandingOrder;
  /** The recommended order is the only one, and the message `routine.ID.only` says what it does. */
  only?: true;
  /** It is about secret cards, so its order holds even where they could be asked about unnoticed. */
  cards?: true;
}

/** One side's standing orders, by routine. */
export type Orders = Readonly<Record<string, StandingOrder | undefined>>;

export function ordersOf({ recommended, only }: Routine): StandingOrder[] {
  return only ? [recommended] : ['always', 'never'];
}

/** A side's order for a routine. One that the routine does not take counts as none. */
export function orderFor(routine: Routine, given: Orders = {}): StandingOrder | undefined {
  return ordersOf(routine).find((order) => order === given[routine.id]);
}

export function recommendedOrders(routines: readonly Routine[]): Orders {
  return Object.fromEntries(routines.map(({ id, recommended }) => [id, recommended]));
}

/** The choice to take unasked, if there is one. With hidden hands it never depends on the cards held. */
export function routineChoice(
  { side, prompt, choices }: Decision,
  routines: readonly Routine[],
  standing: readonly Orders[],
  hands: 'hidden' | 'open',
): Choice | undefined {
  const routine = routines.find(({ id }) => id === prompt.routine);
  const order = routine && orderFor(routine, standing[side]);
  const inView = choices.filter((choice) => !choice.secret);
  if (hands === 'open' && inView.length < choices.length && !(order && routine.cards)) return undefined;
  if (!order) return hands === 'open' && prompt.reaction && inView.length === 1 ? inView[0] : undefined;
  // An order that the rules leave no room for, such as never to advance where one must, gives way to the other.
  return inView.find((it) => it.standing === order) ?? inView.find((it) => it.standing) ?? inView[0];
}

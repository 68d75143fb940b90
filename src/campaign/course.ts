import { enemyOf, NOBODY, sideAhead, SIDES, type SideId } from '../engine';
import { DRAW, type Branch, type Campaign } from './campaign';
import type { Fought } from './progress';

/** What follows a battle: its branch, if one fits, and the place in the list of the next battle, if there is one. */
export interface Way {
  branch?: Branch;
  next?: number;
}

type Result = Pick<Fought, 'winner' | 'score'>;

function sideCalled({ sides }: Campaign, id: string): SideId {
  return id === DRAW ? NOBODY : sides.findIndex((side) => side.id === id);
}

/** The first branch that fits is taken. With none, the list goes on. */
export function wayAfter(campaign: Campaign, at: number, { winner, score }: Result): Way {
  const { battles } = campaign;
  const lead = winner === NOBODY ? 0 : score[winner]! - score[enemyOf(winner)]!;
  const branch = battles[at]!.after?.find(
    (it) => (it.winner === undefined || sideCalled(campaign, it.winner) === winner) && lead >= (it.margin ?? -Infinity),
  );
  const next = branch ? battles.findIndex(({ id }) => id === branch.next) : at + 1;
  return { branch, next: next > at && next < battles.length ? next : undefined };
}

/** Every way on from a battle that some result takes, with that result's winner. */
export function waysOn(campaign: Campaign, at: number): (Way & { winner: SideId })[] {
  const leads = [0, ...(campaign.battles[at]!.after ?? []).flatMap(({ margin }) => margin ?? [])];
  return [...SIDES, NOBODY].flatMap((winner) =>
    leads.map((lead) => ({
      winner,
      ...wayAfter(campaign, at, { winner, score: SIDES.map((side) => (side === winner ? lead : 0)) }),
    })),
  );
}

export interface Course {
  /** For each battle fought, its place in the list and what followed. */
  steps: (Way & { at: number })[];
  /** Each side's total score, if score is carried, or else the battles that it has won. */
  tally: number[];
  /** Either the battle to fight now, or the end. */
  next?: number;
  end?: { victor: SideId; byTally: boolean };
}

/** Where a campaign stands after these results. */
export function courseOf(campaign: Campaign, fought: readonly Result[]): Course {
  const steps: Course['steps'] = [];
  const tally = SIDES.map(() => 0);
  let next: number | undefined = 0;
  for (const result of fought) {
    if (next === undefined) break;
    const way = wayAfter(campaign, next, result);
    steps.push({ at: next, ...way });
    for (const side of SIDES) tally[side]! += campaign.carry?.score ? result.score[side]! : +(result.winner === side);
    next = way.next;
  }
  if (next !== undefined) return { steps, tally, next };
  const named = steps.at(-1)?.branch?.victor;
  return { steps, tally, end: { victor: named ? sideCalled(campaign, named) : sideAhead(tally), byTally: !named } };
}

import { firstMove, type Totals, gamesIn, lengthOf, runawayOf, winRate } from '../lab/findings';
import { points } from '../lab/intervals';
import { sidesIn, unitsOf, type Report } from '../lab/study-report';
import { columns, counted } from './terminal';

export function heading(title: string, { plan, first, findings }: Report): string {
  const from = first > 0 ? ` from game ${first + 1}` : '';
  const turns = plan.alternate ? ', the sides playing first by turns' : '';
  return `${title}: ${counted(gamesIn(findings), 'game')}${from}, seed ${plan.seed}${turns}`;
}

const ON_FIRST_MOVE = {
  tooFew: 'There are too few wins to judge by.',
  helps: 'Moving first helps.',
  hurts: 'Moving first hurts.',
  unclear: 'That could be chance.',
};

function onFirstMove(totals: Totals): string {
  const { share, kind } = firstMove(totals);
  const interval = `95% interval ${points(share.low)} to ${points(share.high)}%`;
  return `Whoever played first had ${points(share.value)}% of the wins (${interval}). ${ON_FIRST_MOVE[kind]}`;
}

/** Who won one scenario's games, and how long they took. */
export function outcomes({ plan, findings }: Report, which: number): string[] {
  const totals = findings.totals[which]!;
  const { games, wins, draws, unfinished } = totals.tally;
  const share = (count: number): string[] => [String(count), `${points(count / games)}%`];
  const winners = sidesIn(plan, which).map(({ name }, side) => {
    const { low, high } = winRate(totals, side);
    const interval = `95% interval ${points(low)} to ${points(high)}%`;
    return [`${name} (${plan.bots[side]}) wins`, ...share(wins[side]!), interval];
  });
  const length = lengthOf(totals);
  return [
    ...columns([
      ...winners,
      ['Drawn', ...share(draws)],
      [`Unfinished after ${counted(plan.maxTurns, 'turn')}`, ...share(unfinished)],
    ]),
    length
      ? `A finished game took ${length.mean.toFixed(1)} turns on average, from ${length.shortest} to ${length.longest}.`
      : 'No game finished.',
    ...(plan.alternate ? [onFirstMove(totals)] : []),
  ];
}

/** For a question that only an even battle can answer. */
export function ifOneSided({ plan, findings }: Report): string[] {
  const side = runawayOf(findings.totals[0]!);
  return side === undefined
    ? []
    : [`It is one-sided, for ${sidesIn(plan, 0)[side]!.name}. Make it even before you judge the rest.`];
}

export function closing({ plan, seconds }: Report): string {
  return `Played in ${seconds.toFixed(2)} s by ${plan.bots.join(' against ')}. People play differently.`;
}

function losses({ plan, findings }: Report): string[] {
  const { sides, tally } = findings.totals[0]!;
  const mean = (total: number): string => (total / tally.games).toFixed(2);
  const rows = sidesIn(plan, 0).flatMap(({ name }, side) =>
    unitsOf(sides[side]!).map(([type, { fielded, dealt, taken, destroyed, led }]) => [
      `${name}: ${type}`,
      mean(fielded),
      led > 0 ? `${mean(dealt + led)} led` : mean(dealt),
      mean(taken),
      mean(destroyed),
    ]),
  );
  return columns([['In an average game', 'Fielded', 'Losses dealt', 'Losses taken', 'Destroyed'], ...rows]);
}

export function describeRun(report: Report): string[] {
  const title = heading(report.plan.scenarios[0]!.title, report);
  return [title, ...outcomes(report, 0), '', ...losses(report), '', closing(report)];
}

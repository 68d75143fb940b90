import { winRateChange } from '../lab/findings';
import { excludes, points } from '../lab/intervals';
import { sidesIn, type Report } from '../lab/study-report';
import { closing, heading, outcomes } from './simulate';
import { columns } from './terminal';

export function describeComparison(report: Report): string[] {
  const { plan, findings } = report;
  const changes = sidesIn(plan, 0).map(({ name }, side) => {
    const change = winRateChange(findings, side);
    return [
      name,
      `${points(change.value, true)} points`,
      `95% interval ${points(change.low, true)} to ${points(change.high, true)}`,
      excludes(change, 0) ? 'a clear change' : 'could be chance',
    ];
  });
  return [
    ...['Scenario', 'Variant'].flatMap((role, which) => [
      heading(`${role}, ${plan.scenarios[which]!.title}`, report),
      ...outcomes(report, which),
      '',
    ]),
    'Difference in win rate, the variant less the scenario:',
    ...columns(changes),
    '',
    closing(report),
  ];
}

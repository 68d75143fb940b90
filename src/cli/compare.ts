import type { Command } from 'commander';
import { winRateChange } from '../lab/findings';
import { excludes, points } from '../lab/intervals';
import { sidesIn, type Report } from '../lab/study-report';
import { closing, heading, outcomes } from './simulate';
import { runStudy, withStudyFlags, type Flags } from './study';
import { columns } from './terminal';

function describe(report: Report): string[] {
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

export function addCompare(program: Command, script: string): void {
  withStudyFlags(program.command('compare'))
    .description('play a scenario and a variant on the same seeds')
    .argument('<scenario>', 'the id of a shipped scenario, or a file')
    .argument('<variant>', 'the same with other options, pieces or tables')
    .action((name: string, variant: string, flags: Flags) => runStudy(script, [name, variant], flags, describe));
}

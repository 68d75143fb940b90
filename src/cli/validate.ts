import type { Command } from 'commander';
import { openNamed } from './input';
import { summaryOf } from './record-summary';
import { counted, print, printJson } from './terminal';

async function validate(path: string, { json }: { json?: true }): Promise<void> {
  const opened = await openNamed(path);
  const { scenario } = opened.setting;
  const record = opened.kind === 'record' ? summaryOf(opened.setting, opened.record) : undefined;
  if (json) return printJson({ kind: opened.kind, scenario, ...record });
  const size = record
    ? counted(record.actions, 'action')
    : `${scenario.map.columns} × ${scenario.map.rows} hexes, ${counted(scenario.pieces.length, 'piece')}`;
  print([`${path}: a valid ${opened.kind}: ${scenario.title} (${scenario.ruleset}, ${size}).`]);
}

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check a scenario or record')
    .argument('<file>', 'a file, or the id of a shipped scenario')
    .option('--json', 'print the scenario, normalised, as JSON')
    .action(validate);
}

import type { Command } from 'commander';
import { listScenarios } from '../library/load';
import { columns, print, printJson } from './terminal';

async function list({ json }: { json?: true }): Promise<void> {
  const scenarios = await listScenarios();
  if (json) printJson(scenarios);
  else print(columns(scenarios.map(({ id, ruleset, title }) => [id, ruleset, title])));
}

export function addList(program: Command): void {
  program.command('list').description('list the shipped scenarios').option('--json', 'print JSON').action(list);
}

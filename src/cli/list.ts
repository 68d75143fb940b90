import type { Command } from 'commander';
import { checkScenario } from '../formats/scenario-file';
import { loadRulesets } from '../rulesets';
import { columns, print, printJson } from './terminal';

async function list({ json }: { json?: true }): Promise<void> {
  const scenarios = (await loadRulesets()).flatMap((ruleset) =>
    Object.entries(ruleset.scenarios).map(([id, file]) => {
      const { title } = checkScenario(ruleset, file).setting.scenario;
      return { id, ruleset: ruleset.id, title };
    }),
  );
  if (json) printJson(scenarios);
  else print(columns(scenarios.map(({ id, ruleset, title }) => [id, ruleset, title])));
}

export function addList(program: Command): void {
  program.command('list').description('list the shipped scenarios').option('--json', 'print JSON').action(list);
}

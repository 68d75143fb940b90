import type { Command } from 'commander';
import { scenarioJsonSchema } from '../formats/json-schema';
import { spelt, unknownName } from '../formats/names';
import { loadRuleset, RULESET_IDS } from '../rulesets';
import { printJson } from './terminal';

async function schema(typed: string | undefined): Promise<void> {
  if (typed === undefined) return printJson(scenarioJsonSchema());
  const ruleset = await loadRuleset(spelt(typed, RULESET_IDS) ?? typed);
  if (!ruleset) throw new Error(unknownName('ruleset', typed, RULESET_IDS));
  printJson(scenarioJsonSchema(ruleset));
}

export function addSchema(program: Command): void {
  program
    .command('schema')
    .description('print the JSON Schema of scenario files')
    .argument('[ruleset]', "include this ruleset's own fields, options and tables")
    .option('--json', 'print JSON, as it always does')
    .action(schema);
}

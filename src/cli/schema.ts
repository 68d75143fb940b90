import type { Command } from 'commander';
import { scenarioJsonSchema } from '../formats/json-schema';
import { rulesetNamed } from './input';
import { printJson } from './terminal';

async function schema(typed: string | undefined): Promise<void> {
  printJson(scenarioJsonSchema(typed === undefined ? undefined : await rulesetNamed(typed)));
}

export function addSchema(program: Command): void {
  program
    .command('schema')
    .description('print the JSON Schema of scenario files')
    .argument('[ruleset]', "include this ruleset's own fields, options and tables")
    .option('--json', 'print JSON, as it always does')
    .action(schema);
}

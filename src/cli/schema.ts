import type { Command } from 'commander';
import { scenarioJsonSchema } from '../formats/json-schema';
import { rulesetNamed } from './input';
import { printJson } from './terminal';

async function schema(typed: string | undefined): Promise<void> {
  const shape = scenarioJsonSchema(typed === undefined ? undefined : await rulesetNamed(typed));
  // `reads` is for our own reader, and strict validators refuse a keyword that they do not know.
  const standard = (key: string, value: unknown): unknown =>
    key === 'reads' && typeof value === 'string' ? undefined : value;
  printJson(JSON.parse(JSON.stringify(shape, standard)));
}

export function addSchema(program: Command): void {
  program
    .command('schema')
    .description('print the JSON Schema of scenario files')
    .argument('[ruleset]', "include this ruleset's own fields, options and tables")
    .option('--json', 'print JSON, as it always does')
    .action(schema);
}

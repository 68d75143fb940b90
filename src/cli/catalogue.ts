// The commands that tell what Hexfield holds.
import { scenarioJsonSchema } from '../formats/json-schema';
import { listScenarios } from '../library/load';
import { rulesetNamed } from './input';
import { columns, print, printJson } from './terminal';

export async function list({ json }: { json?: true }): Promise<void> {
  const scenarios = await listScenarios();
  if (json) printJson(scenarios);
  else print(columns(scenarios.map(({ id, ruleset, title }) => [id, ruleset, title])));
}

export async function schema(typed: string | undefined): Promise<void> {
  const shape = scenarioJsonSchema(typed === undefined ? undefined : await rulesetNamed(typed));
  // These two are for our own reader, and strict validators refuse a keyword that they do not know.
  const standard = (key: string, value: unknown): unknown =>
    ['reads', 'unless'].includes(key) && typeof value === 'string' ? undefined : value;
  printJson(JSON.parse(JSON.stringify(shape, standard)));
}

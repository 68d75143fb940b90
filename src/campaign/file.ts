import * as z from 'zod';
import { isObject, type Ruleset } from '../engine';
import { describeProblem, FileError } from '../formats/file-error';
import type { Shape } from '../formats/json-schema';
import { checkNesting, checkVersion } from '../formats/limits';
import { lookUp, quote, spelt, unknownName } from '../formats/names';
import type { ParsedFile } from '../formats/open';
import type { Rulesets } from '../formats/record-game';
import { valueAt } from '../formats/places';
import { prettyJson } from '../formats/pretty-json';
import { listed } from '../formats/scenario-file';
import { schemaProblems } from '../formats/schema-problems';
import { tidy } from '../formats/tidy';
import { CAMPAIGN_VERSION, campaignSchema, MOST_BATTLES, type Campaign, type Plan } from './campaign';
import { examineCampaign, scenarioIn, type Findings } from './check';

export type Source = Pick<ParsedFile, 'value'> & Partial<ParsedFile>;

const SHAPE = z.toJSONSchema(campaignSchema, { io: 'input' }) as Shape;

/** The file without the scenarios inside it, which are tidied by their own game's schema, and those by battle. */
function apart(file: Record<string, unknown>): { rest: unknown; inside: unknown[] } {
  const key = spelt('battles', Object.keys(file)) ?? '';
  const [battles, inside] = [file[key], [] as unknown[]];
  if (!Array.isArray(battles)) return { rest: file, inside };
  if (battles.length > MOST_BATTLES) {
    throw new FileError(`There are ${battles.length.toLocaleString('en')} battles: the limit is ${MOST_BATTLES}.`);
  }
  const bare = battles.map((battle: unknown, at) => {
    const name = isObject(battle) && spelt('scenario', Object.keys(battle));
    if (!name || !isObject(battle[name]) || battle[name].constructor !== Object) return battle;
    inside[at] = battle[name];
    return { ...battle, [name]: '' };
  });
  return { rest: { ...file, [key]: bare }, inside };
}

async function formed(
  { value: file, text, syntax = [] }: Source,
  rulesets: Rulesets,
): Promise<Findings & { campaign: Campaign; ruleset: Ruleset }> {
  if (!isObject(file)) throw new FileError(`A campaign is an object in { }, not ${quote(file)}.`);
  checkNesting(file);
  checkVersion('campaign', lookUp(file, 'version'), CAMPAIGN_VERSION);
  const { rest, inside } = apart(file);
  const { value, problems, warnings } = tidy(rest, SHAPE);
  const { data, error } = campaignSchema.safeParse(value);
  problems.push(...schemaProblems(error?.issues ?? [], value));
  const typed = valueAt(value, ['ruleset']);
  const ruleset = typeof typed === 'string' ? await rulesets.find(spelt(typed, rulesets.ids) ?? typed) : undefined;
  if (typeof typed === 'string' && !ruleset) {
    problems.push({ path: ['ruleset'], message: unknownName('ruleset', typed, rulesets.ids) });
  }
  if (data && ruleset) {
    const battles = data.battles.map((battle, at) => ({ ...battle, scenario: inside[at] ?? battle.scenario }));
    return { campaign: { ...data, ruleset: ruleset.id, battles }, ruleset, problems, warnings };
  }
  // So that the scenarios' faults too are heard of on the first try.
  for (const [at, scenario] of inside.entries()) {
    if (ruleset && scenario) scenarioIn(ruleset, scenario, ['battles', at, 'scenario'], { problems, warnings });
  }
  throw new FileError(listed([...problems, ...warnings], text, syntax));
}

/** Reads a campaign as leniently as a scenario, and reports all that is wrong with it. Throws a `FileError`. */
export async function readCampaign(source: Source, rulesets: Rulesets): Promise<Plan & { warnings: string[] }> {
  const { text, syntax = [] } = source;
  const { campaign, ruleset, ...form } = await formed(source, rulesets);
  const found = examineCampaign(ruleset, campaign);
  const [problems, warnings] = [form.problems.concat(found.problems), form.warnings.concat(found.warnings)];
  if (problems.length + syntax.length > 0) throw new FileError(listed([...problems, ...warnings], text, syntax));
  const fields = found.fields.map((field) => field!);
  const battles = campaign.battles.map(({ scenario, ...battle }, at) => ({
    ...battle,
    scenario:
      typeof scenario === 'string' ? spelt(scenario, Object.keys(ruleset.scenarios)) : fields[at]!.setting.scenario,
  }));
  const remarks = [...(source.warnings ?? []), ...listed(warnings, text).map(describeProblem)];
  return { campaign: { ...campaign, battles }, ruleset, fields, warnings: remarks };
}

/** A campaign that may have problems, so long as it is well formed enough to edit. Throws a `FileError`. */
export async function readCampaignDraft(value: unknown, rulesets: Rulesets): Promise<Campaign> {
  const { campaign, problems } = await formed({ value }, rulesets);
  if (problems.length > 0) throw new FileError(listed(problems, undefined));
  return campaign;
}

export function writeCampaign(campaign: Campaign): string {
  return `${prettyJson(campaign)}\n`;
}

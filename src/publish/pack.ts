import * as z from 'zod';
import type { Campaign } from '../campaign/campaign';
import { idName, scenarioSchema, type Scenario } from '../engine';
import { asId } from '../formats/names';
import { prettyJson } from '../formats/pretty-json';

export const PACK_VERSION = 1;
export const MOST_IN_A_PACK = { scenarios: 100, campaigns: 20 };

const line = z.string().trim().min(1).max(200);
const houseRulesSchema = scenarioSchema.pick({ rules: true, options: true, typeNames: true });

export const packSchema = z.looseObject({
  format: z.literal('hexfield-pack'),
  version: z.literal(PACK_VERSION),
  title: line,
  author: line,
  /** The pack's own version. */
  edition: z
    .string()
    .trim()
    .max(20)
    .regex(/^\d+(\.\d+)*$/, 'expected numbers and dots, such as "1" or "2.1"'),
  licence: line,
  about: z.string().max(2000).optional(),
  /** By game. They lie under each scenario's own. */
  houseRules: z.record(idName, houseRulesSchema).optional(),
  /** By an id, which the pack's campaigns may name. */
  scenarios: z.record(idName, z.unknown()).optional(),
  campaigns: z.array(z.unknown()).optional(),
});

export type PackFile = z.infer<typeof packSchema>;
export type Heading = Pick<PackFile, 'title' | 'author' | 'edition' | 'licence' | 'about'>;

/** A checked pack. Its house rules are in each of its battles, which so stand alone. */
export interface Pack extends Heading {
  scenarios: Scenario[];
  campaigns: Campaign[];
}

/** Two files are editions of one pack if they have the same title and author. */
export function identityOf({ title, author }: Heading): string {
  return JSON.stringify([title, author].map((words) => words.normalize('NFKC').toLowerCase().split(/\s+/).join(' ')));
}

/** Above 0 if the first is the later. Parts are numbers, so 1.10 follows 1.9. */
export function compareEditions(one: string, other: string): number {
  const [ours, theirs] = [one.split('.'), other.split('.')];
  const gaps = [...ours, ...theirs].map((_, at) => Number(ours[at] ?? 0) - Number(theirs[at] ?? 0));
  return gaps.find((gap) => gap !== 0) ?? 0;
}

/** A pack as a file. `lenders` are the scenarios whose tables and options all of their game's are to share. */
export function writePack({ scenarios, campaigns, ...heading }: Pack, lenders: readonly Scenario[] = []): string {
  const byId = new Map<string, Scenario>();
  for (const scenario of scenarios) {
    const stem = asId(scenario.title)
      .replaceAll(/[^a-z\d]+/g, '-')
      .replaceAll(/^[^a-z]+|-$/g, '')
      .slice(0, 30);
    byId.set(`${stem || 'battle'}-${byId.size + 1}`.replace('--', '-'), scenario);
  }
  const shared = lenders.map(({ ruleset, rules, options, typeNames }) => [ruleset, { rules, options, typeNames }]);
  const file = {
    format: 'hexfield-pack',
    version: PACK_VERSION,
    ...heading,
    ...(shared.length > 0 && { houseRules: Object.fromEntries(shared) }),
    scenarios: Object.fromEntries(byId),
    campaigns,
  };
  return `${prettyJson(JSON.parse(JSON.stringify(file)))}\n`;
}

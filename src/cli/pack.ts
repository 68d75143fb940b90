import type { Scenario } from '../engine';
import { RULESETS } from '../games';
import { writePack, type Heading, type Pack } from '../publish/pack';
import { readPack } from '../publish/read-pack';
import { failureAt, openNamed, settingNamed } from './input';
import { writeFile } from './output';
import { counted, print, printJson } from './terminal';
import { openAny } from './validate';

interface Flags extends Heading {
  houseRules?: string[];
  out: string;
  force?: true;
  json?: true;
}

export async function pack(files: string[], { houseRules = [], out, force, json, ...heading }: Flags): Promise<void> {
  const made: Pack = { ...heading, scenarios: [], campaigns: [] };
  for (const file of files) {
    const opened = await openNamed(file, openAny);
    if ('campaign' in opened) made.campaigns.push(opened.campaign);
    else if ('kind' in opened && opened.kind === 'scenario') made.scenarios.push(opened.setting.scenario);
    else throw new Error(`${file}: A pack holds only scenarios and campaigns.`);
  }
  const lenders: Scenario[] = [];
  for (const name of houseRules) lenders.push((await settingNamed(name)).scenario);
  if (new Set(lenders.map(({ ruleset }) => ruleset)).size < lenders.length)
    throw new Error('Give --house-rules once for each game.');
  const text = writePack(made, lenders);
  await readPack({ value: JSON.parse(text) }, RULESETS).catch((error: unknown) =>
    Promise.reject(failureAt(out, error)),
  );
  writeFile(out, text, force ?? false);
  const [scenarios, campaigns] = [made.scenarios.length, made.campaigns.length];
  if (json) printJson({ file: out, scenarios, campaigns });
  else print([`The pack is in ${out}, with ${counted(scenarios, 'scenario')} and ${counted(campaigns, 'campaign')}.`]);
}

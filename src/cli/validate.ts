import { existsSync } from 'node:fs';
import type { Plan } from '../campaign/campaign';
import { readCampaign } from '../campaign/file';
import { openFile, parseFile, type Opened } from '../formats/open';
import { RULESETS } from '../games';
import { CAMPAIGNS } from '../games/campaigns';
import { failureAt, openNamed, readBytes } from './input';
import { summaryOf } from './record-summary';
import { counted, print, printJson, warn } from './terminal';
import type { Pack } from '../publish/pack';
import { readPack } from '../publish/read-pack';

export async function openAny(path: string): Promise<Opened | Plan | { pack: Pack }> {
  try {
    const file = parseFile(await readBytes(path));
    const read = file.kind === 'pack' ? readPack : file.kind === 'campaign' ? readCampaign : openFile;
    const opened = await read(file, RULESETS);
    for (const warning of opened.warnings) warn(`${path}: warning: ${warning}`);
    return opened;
  } catch (error) {
    throw failureAt(path, error);
  }
}

export async function validate(path: string, { json }: { json?: true }): Promise<void> {
  const shipped = existsSync(path) ? undefined : await CAMPAIGNS.get(path)?.();
  const opened = await (shipped ? readCampaign({ value: shipped }, RULESETS) : openNamed(path, openAny));
  if ('pack' in opened) {
    const { pack } = opened;
    const contents = `${counted(pack.scenarios.length, 'scenario')}, ${counted(pack.campaigns.length, 'campaign')}`;
    return json
      ? printJson({ kind: 'pack', pack })
      : print([`${path}: a valid pack: ${pack.title} ${pack.edition} (${contents}).`]);
  }
  if ('campaign' in opened) {
    const { campaign } = opened;
    if (json) return printJson({ kind: 'campaign', campaign });
    const battles = counted(campaign.battles.length, 'battle');
    return print([`${path}: a valid campaign: ${campaign.title} (${campaign.ruleset}, ${battles}).`]);
  }
  const { scenario } = opened.setting;
  const record = opened.kind === 'record' ? summaryOf(opened.setting, opened.record) : undefined;
  if (json) return printJson({ kind: opened.kind, scenario, ...record });
  const size = record
    ? counted(record.actions, 'action')
    : `${scenario.map.columns} × ${scenario.map.rows} hexes, ${counted(scenario.pieces.length, 'piece')}`;
  print([`${path}: a valid ${opened.kind}: ${scenario.title} (${scenario.ruleset}, ${size}).`]);
}

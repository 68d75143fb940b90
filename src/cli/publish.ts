import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NOBODY, type Scenario } from '../engine';
import { holdsSecrets } from '../engine/record/record-view';
import type { Viewer } from '../engine/view/view';
import { spelt, unknownName } from '../formats/names';
import { pageOf } from '../publish/page';
import { replayOf } from '../publish/replay';
import { sheetOf } from '../publish/sheet';
import { openNamed, openPath } from './input';
import { writeFile } from './output';
import { print, printJson, warn } from './terminal';

interface Flags {
  out: string;
  secrets?: string;
  force?: true;
  json?: true;
}

function viewerNamed({ sides }: Scenario, typed: string | undefined): Viewer {
  if (typed === undefined) return NOBODY;
  const names = [...sides.map(({ id }) => id), 'all'];
  const name = spelt(typed, names);
  if (name === undefined) throw new Error(unknownName('side', typed, names));
  return names.indexOf(name) < sides.length ? names.indexOf(name) : 'all';
}

/** `script` is the built command, which lies beside the site. */
export async function publish(script: string, name: string, { out, secrets, force, json }: Flags): Promise<void> {
  const opened = await openNamed(name, openPath);
  const { setting } = opened;
  if (opened.kind === 'record' && secrets !== undefined)
    throw new Error('--secrets is for a scenario. A replay shows its secrets once the match is over.');
  const published =
    opened.kind === 'record'
      ? replayOf(setting, opened.record)
      : sheetOf(setting, viewerNamed(setting.scenario, secrets));
  const page = pageOf(readFileSync(join(dirname(script), '..', 'site', 'viewer.html'), 'utf8'), published);
  writeFile(out, page, force ?? false);
  if (opened.kind === 'record' && holdsSecrets(opened.record))
    warn(
      `${name}: warning: The match is not over, so the page has only the line that was played, as a bystander saw it.`,
    );
  const bytes = Buffer.byteLength(page);
  if (json) printJson({ kind: published.kind, file: out, bytes });
  else print([`The ${published.kind} is in ${out} (${Math.ceil(bytes / 1000)} kB). Open it in a browser.`]);
}

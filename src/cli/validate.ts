import { openNamed } from './input';
import { summaryOf } from './record-summary';
import { counted, print, printJson } from './terminal';

export async function validate(path: string, { json }: { json?: true }): Promise<void> {
  const opened = await openNamed(path);
  const { scenario } = opened.setting;
  const record = opened.kind === 'record' ? summaryOf(opened.setting, opened.record) : undefined;
  if (json) return printJson({ kind: opened.kind, scenario, ...record });
  const size = record
    ? counted(record.actions, 'action')
    : `${scenario.map.columns} × ${scenario.map.rows} hexes, ${counted(scenario.pieces.length, 'piece')}`;
  print([`${path}: a valid ${opened.kind}: ${scenario.title} (${scenario.ruleset}, ${size}).`]);
}

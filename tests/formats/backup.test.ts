import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readKeptDraft } from '../../src/app/workshop/draft/read';
import { readBackup } from '../../src/formats/backup';
import { shipped } from '../app/workshop/drafts';

const scenarios = [{ id: 'a', file: 'scenarios/a.json' }];
const index = (change = {}) =>
  JSON.stringify({ format: 'hexfield-backup', version: 1, matches: [], scenarios, preferences: {}, ...change });
const read = (text: string | Uint8Array) =>
  readBackup(zipSync({ 'backup.json': typeof text === 'string' ? strToU8(text) : text })).index;

test.each([
  ['UTF-16', Buffer.from(`\ufeff${index()}`, 'utf16le')],
  ['a comment and a trailing comma', `// Mine\n${index().replace(/}$/, ',}')}`],
  ['a spoilt date', index({ scenarios: [{ ...scenarios[0], savedAt: 'n/a', original: null }] })],
])('an index with %s is read', (_, text) => {
  expect(read(text).scenarios).toEqual(scenarios);
});

test('a damaged index is refused with the place of the damage', () => {
  expect(() => read(index({ scenarios: [{ id: 'a' }] }))).toThrow('scenarios.0.file: This is missing.');
  expect(() => read(index().slice(0, 40))).toThrow(/backup.json is damaged.*line 1/is);
});

test('a draft comes back with its problems, but never with values that the workshop cannot show', async () => {
  const { draft } = await shipped('skirmish');
  const withColumns = (columns) => readKeptDraft({ ...draft, map: { ...draft.map, columns } });
  expect(await readKeptDraft({ ...draft, pieces: [] })).toEqual({ ...draft, pieces: [] });
  expect((await withColumns('9')).map.columns).toBe(9);
  await expect(withColumns('n/a')).rejects.toThrow('columns');
  await expect(readKeptDraft({ ...draft, ruleset: 'chess' })).rejects.toThrow('Unknown ruleset "chess"');
});

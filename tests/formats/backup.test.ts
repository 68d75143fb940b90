import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readKeptDraft } from '../../src/app/workshop/draft/read';
import { readBackup, writeBackup } from '../../src/formats/backup';
import { FileError } from '../../src/formats/file-error';
import { shipped } from '../app/workshop/drafts';

const scenarios = [{ id: 'a', file: 'scenarios/a.json' }];
const index = (change = {}) =>
  JSON.stringify({ format: 'hexfield-backup', version: 1, matches: [], scenarios, preferences: {}, ...change });
const read = async (text: string | Uint8Array) =>
  (await readBackup(zipSync({ 'backup.json': typeof text === 'string' ? strToU8(text) : text }))).index;

test.each([
  ['UTF-16', Buffer.from(`\ufeff${index()}`, 'utf16le')],
  ['a comment and a trailing comma', `// Mine\n${index().replace(/}$/, ',}')}`],
  ['a spoilt note', index({ scenarios: [{ ...scenarios[0], original: null }] })],
])('an index with %s is read', async (_, text) => {
  expect((await read(text)).scenarios).toEqual(scenarios);
});

test('a damaged index is refused with the place of the damage', async () => {
  await expect(read(index({ scenarios: [{ id: 'a' }] }))).rejects.toThrow('scenarios.0.file: This is missing.');
  await expect(read(index().slice(0, 40))).rejects.toThrow(/backup.json is damaged.*line 1/is);
});

test('a draft comes back with its problems, but never with values that the workshop cannot show', async () => {
  const { draft } = await shipped('skirmish');
  const withColumns = (columns) => readKeptDraft({ ...draft, map: { ...draft.map, columns } });
  expect(await readKeptDraft({ ...draft, pieces: [] })).toEqual({ ...draft, pieces: [] });
  expect((await withColumns('9')).map.columns).toBe(9);
  await expect(withColumns('n/a')).rejects.toThrow('columns');
  await expect(readKeptDraft({ ...draft, ruleset: 'chess' })).rejects.toThrow('Unknown ruleset "chess"');
});

test('a backup with a bit flipped anywhere is refused, or gives just what was packed', async () => {
  const text = '{ "title": "A ford in the woods", "banners": 6, "command": 5 }';
  const whole = writeBackup({ matches: [], scenarios, preferences: {} }, new Map([[scenarios[0].file, text]]));
  const contents = async (bytes) => {
    const backup = await readBackup(bytes);
    return [backup.index, Buffer.from(await backup.read(scenarios[0].file)).toString()];
  };
  expect(await contents(whole)).toEqual([JSON.parse(index({ version: 2 })), text]);
  for (const [at, byte] of whole.entries()) {
    const found = await contents(whole.with(at, byte ^ (1 << (at % 8)))).catch((error) => error);
    if (found instanceof FileError) expect(found.message).toMatch(/damaged|too large/);
    else expect(found, `byte ${at}`).toEqual([JSON.parse(index({ version: 2 })), text]);
  }
});

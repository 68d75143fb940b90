import { expect, test, vi } from 'vitest';
import { linkedFile } from '../../src/formats/link';
import { pack } from '../../src/formats/packing';
import { readTiled } from '../../src/formats/tiled';
import { duelScenario } from '../engine/duel';
import { open } from './files';

const ones = `[${'1,'.repeat(8_000_000)}1]`;

test.each([
  ['a list', () => open(ones)],
  ['a scenario', () => open(`{ "format": "hexfield-scenario", "pieces": ${ones} }`)],
  ['a record', () => open(`{ "format": "hexfield-record", "moves": ${ones} }`)],
  ['a Tiled map', async () => readTiled(Buffer.from(`{ "layers": ${ones} }`))],
  ['a link', async () => linkedFile(pack(ones))],
])('%s of too many values is refused before it is parsed', async (_, read) => {
  const parse = vi.spyOn(JSON, 'parse').mockClear();
  await expect(read()).rejects.toThrow(/too many values: the limit is \d,000,000/);
  expect(parse.mock.calls.filter(([text]) => text.length >= ones.length)).toHaveLength(0);
});

test('junk is given up on, long before its end', async () => {
  const refusal = await open(`{ ${'junk '.repeat(100_000)}\nend`).catch((error) => error);
  expect(refusal.problems.map(({ line }) => line)).toEqual([1]);
});

test('a scenario with a vast run of blanks still opens', async () => {
  const padded = JSON.stringify(duelScenario({ title: 'Padded' })).replace('{', `{${' '.repeat(20_000_000)}`);
  expect((await open(padded)).setting.scenario.title).toBe('Padded');
});

test('a list far longer than any map is refused as a whole, not entry by entry', async () => {
  const file = duelScenario({ map: { columns: 5, rows: 4, missing: Array(200_000).fill(1) } });
  await expect(open(file)).rejects.toThrow(/^A list has too many entries: the limit is 131,072\.$/);
});

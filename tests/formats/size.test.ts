import { expect, test, vi } from 'vitest';
import { linkedFile } from '../../src/formats/link';
import { pack } from '../../src/formats/packing';
import { readTiled } from '../../src/formats/tiled';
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

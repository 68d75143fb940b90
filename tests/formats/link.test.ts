import { expect, test } from 'vitest';
import { seeded } from '../../src/engine/chance/chance';
import { FileError } from '../../src/formats/file-error';
import { openLink, packRecord } from '../../src/formats/link';
import { pack } from '../../src/formats/packing';
import { duel, duelAfter } from '../engine/duel';

const rulesets = { ids: ['duel'], find: async (id) => (id === 'duel' ? duel : undefined) };
const { record } = duelAfter('strike', 'draw', 'pass');
const packed = packRecord(record);

test('a link carries a whole record, in characters that an address may hold', async () => {
  expect(packed).toMatch(/^2\.[\w-]+$/);
  expect((await openLink(packed, rulesets)).record).toEqual(record);
});

test('a link still opens after mail has wrapped it and a sentence has ended on it', async () => {
  expect((await openLink(`${packed.replaceAll(/.{70}/g, '$&\r\n ')}).`, rulesets)).record).toEqual(record);
});

test.each([0, 1, 40, packed.length >> 1, packed.length - 8])('a link cut to %i characters says so', async (length) => {
  await expect(openLink(packed.slice(0, length), rulesets)).rejects.toThrow(/cut short or damaged/);
});

test('a link with any character changed is refused as damaged', async () => {
  // The last character has spare bits.
  for (let at = 0; at < packed.length - 1; at++) {
    const changed = packed.slice(0, at) + (packed[at] === 'A' ? 'B' : 'A') + packed.slice(at + 1);
    await expect(openLink(changed, rulesets), `character ${at}`).rejects.toThrow(/cut short or damaged/);
  }
});

test('a link from a newer version says so', async () => {
  for (const format of ['hexfield-record', 'hexfield-combat']) {
    const newer = pack(JSON.stringify({ ...record, format, version: 99 }));
    await expect(openLink(newer, rulesets)).rejects.toThrow(/newer version/);
  }
});

test('a link that swells past the file limit is refused by name', async () => {
  const refusal = await openLink(pack(' '.repeat(65 * 2 ** 20)), rulesets).catch((error) => error);
  expect(refusal).toBeInstanceOf(FileError);
  expect(refusal.message).toMatch(/64 MB/);
});

test('a record too long for a link gets none', () => {
  const noise = seeded(1);
  const text = Array.from({ length: 120_000 }, () => noise.below(36).toString(36)).join('');
  expect(
    packRecord({ ...record, moves: record.moves.with(0, { ...record.moves[0], notes: { 0: { text } } }) }),
  ).toBeUndefined();
});

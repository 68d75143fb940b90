import { expect } from 'vitest';
import { FileError } from '../../src/formats/file-error';
import { openFile } from '../../src/formats/open';
import { duel } from '../engine/duel';

const rulesets = { ids: ['duel'], find: async (id) => (id === 'duel' ? duel : undefined) };

/** Opens bytes, text, or a value written as JSON. */
export function open(file) {
  if (file instanceof Uint8Array) return openFile(file, rulesets);
  return open(Buffer.from(typeof file === 'string' ? file : JSON.stringify(file, undefined, 2)));
}

export async function refusal(file) {
  const error = await open(file).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FileError);
  return error;
}

import { detect } from 'chardet';
import { attempt } from '../engine/state/attempt';
import { FileError } from './file-error';
import { checkSize } from './limits';

/** Enough to tell an encoding by. */
const SAMPLE_BYTES = 256 * 1024;

function decoded(bytes: Uint8Array, encoding: string): { text: string; encoding: string } | undefined {
  return attempt(() => {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and dashes.
    return { text: decoder.decode(bytes, { stream: encoding !== 'utf-8' }), encoding: decoder.encoding };
  });
}

/** A file's text, in whichever encoding an editor saved it. Valid UTF-8 is never left to a guess. */
export function decode(
  bytes: Uint8Array,
  expected = 'Scenarios and records are JSON text.',
): { text: string; warnings: string[] } {
  checkSize(bytes.length);
  const read = decoded(bytes, 'utf-8') ?? decoded(bytes, detect(bytes.subarray(0, SAMPLE_BYTES)) ?? 'latin1');
  if (!read || read.text.slice(0, 32).includes('\0')) {
    throw new FileError(
      `This is not a text file, or it is UTF-16 with no byte-order mark: save it as UTF-8. ${expected}`,
    );
  }
  const { text, encoding } = read;
  if (text.trim() === '') throw new FileError('The file is empty.');
  const name = encoding.replace(/^w/, 'W');
  const guessed = `The file is not UTF-8, so it was read as ${name}. Check its accented letters.`;
  return { text, warnings: encoding.startsWith('utf-') ? [] : [guessed] };
}

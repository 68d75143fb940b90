import { FileError } from './file-error';
import { checkSize } from './limits';

/** JSON opens with plain ASCII, so in UTF-16 one of its first two bytes is zero even without a byte-order mark. */
function wideEncoding([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first === 0) return 'utf-16be';
  return second === 0 ? 'utf-16le' : undefined;
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file's text, in whichever encoding an editor saved it. */
export function decode(
  bytes: Uint8Array,
  expected = 'Scenarios and records are JSON text.',
): { text: string; warnings: string[] } {
  checkSize(bytes.length);
  const wide = wideEncoding(bytes);
  const unicode = wide ? new TextDecoder(wide).decode(bytes) : asUtf8(bytes);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and dashes.
  const text = unicode ?? new TextDecoder('windows-1252').decode(bytes, { stream: true });
  if (text.trim() === '') throw new FileError('The file is empty.');
  if (text.slice(0, 32).includes('\0')) {
    throw new FileError(`This is not a text file in UTF-8 or UTF-16. ${expected}`);
  }
  const guessed = 'The file is not UTF-8, so it was read as Windows-1252. Check its accented letters.';
  return { text, warnings: unicode === undefined ? [guessed] : [] };
}

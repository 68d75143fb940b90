import { LIMITS } from '../engine/scenario/limits';
import { attempt } from '../engine/state/attempt';
import { FileError } from './file-error';

export const TOO_DEEP = `The file is nested too deeply: the limit is ${LIMITS.nesting} levels.`;

/** Call it before loading a file, where the size is known. */
export function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new FileError(`The file is too large: the limit is ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
}

/** Whether a text holds some marks more than so many times. It looks no further than it must. */
export function holdsMore(text: string, marks: string, most: number): boolean {
  let count = 0;
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) if (++count > most) return true;
  }
  return false;
}

/** A parsed value costs far more than its text, so values are counted first, by their commas and brackets. */
export function checkValues(text: string, most: number): void {
  if (holdsMore(text, ',[{', most)) {
    throw new FileError(`The file holds too many values: the limit is ${most.toLocaleString('en')}.`);
  }
}

/** `JSON.parse`, for what a program wrote. Undefined if it is not strict JSON. */
export function parseStrictly(text: string): unknown {
  checkValues(text, LIMITS.values);
  return attempt(() => JSON.parse(text));
}

function fits(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && (Array.isArray(value) ? value : Object.values(value)).every((item) => fits(item, levels - 1));
}

export function checkNesting(value: unknown): void {
  if (!fits(value, LIMITS.nesting)) throw new FileError(TOO_DEEP);
}

/** Refuses a file of a later version, whose contents would only raise misleading problems. */
export function checkVersion(kind: string, version: unknown, newest: number): void {
  const number = typeof version === 'number' || typeof version === 'string' ? Number(version) : NaN;
  if (number > newest) {
    throw new FileError(
      `This ${kind} is from a newer version of Hexfield: it has format version ${number}, and this one reads up to ${newest}. Update Hexfield to open it.`,
    );
  }
}

import { LIMITS } from '../engine/limits';
import { FileError } from './file-error';

export const TOO_DEEP = `The file is nested too deeply: the limit is ${LIMITS.nesting} levels.`;

/** Call it before loading a file, where the size is known. */
export function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new FileError(`The file is too large: the limit is ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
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

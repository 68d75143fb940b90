import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as z from 'zod';
import { isObject } from '../engine/json';
import { FileError } from './file-error';
import { checkNesting, checkSize, checkVersion } from './limits';

const INDEX = 'backup.json';

const listed = { id: z.string().min(1), file: z.string(), savedAt: z.number().optional() };
const orders = z.record(z.string(), z.enum(['always', 'never']));

const indexSchema = z.object({
  format: z.literal('hexfield-backup'),
  version: z.literal(1),
  matches: z.array(z.object({ ...listed, standing: z.array(orders).length(2) })),
  scenarios: z.array(
    z.object({
      ...listed,
      original: z.string().optional(),
      source: z.string().optional(),
      twinOf: z.string().optional(),
    }),
  ),
  preferences: z.record(z.string(), z.unknown()),
});

/** What a backup holds. Each match and scenario is an ordinary file beside this index, in one zip archive. */
export type BackupIndex = z.infer<typeof indexSchema>;

export function writeBackup(index: Omit<BackupIndex, 'format' | 'version'>, files: Map<string, string>): Uint8Array {
  const texts = new Map([[INDEX, JSON.stringify({ format: 'hexfield-backup', version: 1, ...index })], ...files]);
  return zipSync(Object.fromEntries([...texts].map(([name, text]) => [name, strToU8(text)])));
}

export interface Backup {
  index: BackupIndex;
  /** Unpacks one file, so that only one is in memory at a time. Throws a `FileError`. */
  read(file: string): Uint8Array;
}

/** Throws a `FileError`. An archive that was unpacked and packed again inside a folder is read just the same. */
export function readBackup(bytes: Uint8Array): Backup {
  const read = (file: string): Uint8Array => {
    let found: Uint8Array | undefined;
    try {
      const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
        const wanted = `/${name.replaceAll('\\', '/')}`.endsWith(`/${file}`);
        if (wanted) checkSize(originalSize);
        return wanted;
      };
      [found] = Object.values(unzipSync(bytes, { filter }));
    } catch (error) {
      if (error instanceof FileError) throw error;
      throw new FileError('This is not a Hexfield backup, or it is damaged: it cannot be unpacked as a zip archive.');
    }
    if (!found) throw new FileError(`The archive has no ${file}.`);
    return found;
  };
  const file = readJson(read(INDEX), INDEX);
  checkVersion('backup', file.version, 1);
  const { data: index } = indexSchema.safeParse(file);
  if (!index) throw new FileError(`This backup is damaged: its ${INDEX} is not a list of matches and scenarios.`);
  return { index, read };
}

export function readJson(bytes: Uint8Array, name: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(strFromU8(bytes));
  } catch {
    // Reported below.
  }
  if (!isObject(value)) throw new FileError(`${name} is damaged.`);
  checkNesting(value);
  return value;
}

import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { strToU8, zipSync } from 'fflate';
import * as z from 'zod';
import { LEVELS } from '../engine/record/seating';
import { isObject } from '../engine/state/json';
import { decode } from './decode';
import { FileError } from './file-error';
import { parseLeniently } from './lenient-json';
import { checkSize, checkVersion } from './limits';
import { schemaProblems } from './schema-problems';

const INDEX = 'backup.json';
const VERSION = 2;

// A spoilt date or note is no reason to lose what it describes.
const note = z.string().optional().catch(undefined);
const listed = {
  id: z.string().min(1),
  file: z.string(),
  savedAt: z.unknown().optional(),
  restored: z.literal(true).optional().catch(undefined),
};
const orders = z.record(z.string(), z.enum(['always', 'never']));

/** A person's victory over the computer, in a battle or a campaign of that title. */
const winSchema = z.object({
  id: z.string().min(1),
  kind: z.enum(['battle', 'campaign']),
  ruleset: z.string(),
  title: z.string(),
  side: z.string(),
  level: z.enum(LEVELS),
  savedAt: z.number().catch(0),
});

export type Win = z.infer<typeof winSchema>;

const indexSchema = z.object({
  format: z.literal('hexfield-backup'),
  version: z.coerce.number().pipe(z.literal([1, VERSION])),
  matches: z.array(z.object({ ...listed, standing: z.array(orders).length(2) })),
  scenarios: z.array(
    z.object({
      ...listed,
      original: note,
      source: note,
      twinOf: note,
    }),
  ),
  campaigns: z.array(z.object(listed)).optional(),
  runs: z.array(z.object(listed)).optional(),
  packs: z.array(z.object(listed)).optional(),
  wins: z.array(winSchema).optional(),
  preferences: z.record(z.string(), z.unknown()),
  /** Each is read by `readSeat`, so that a spoilt one costs only itself. */
  seats: z.array(z.unknown()).optional(),
});

/** What a backup holds. Each match, scenario and campaign is an ordinary file beside this index, in one zip archive. */
export type BackupIndex = z.infer<typeof indexSchema>;

export function writeBackup(index: Omit<BackupIndex, 'format' | 'version'>, files: Map<string, string>): Uint8Array {
  const texts = new Map([[INDEX, JSON.stringify({ format: 'hexfield-backup', version: VERSION, ...index })], ...files]);
  return zipSync(Object.fromEntries([...texts].map(([name, text]) => [name, strToU8(text)])));
}

export interface Backup {
  index: BackupIndex;
  /** Unpacks one file, so that only one is in memory at a time. Throws a `FileError`. */
  read(file: string): Promise<Uint8Array>;
}

/** Throws a `FileError`. An archive that was unpacked and packed again inside a folder is read just the same. */
export async function readBackup(bytes: Uint8Array): Promise<Backup> {
  const archive = new ZipReader(new Uint8ArrayReader(bytes), { checkCrc32: true, useWebWorkers: false });
  const entries = await archive.getEntries().catch(() => {
    throw new FileError(
      'This is not a Hexfield backup, or it is damaged: it cannot be unpacked as a zip archive. If your browser unpacked it, zip the folder again.',
    );
  });
  const read = async (file: string): Promise<Uint8Array> => {
    const entry = entries.find(({ filename }) => `/${filename.replaceAll('\\', '/')}`.endsWith(`/${file}`));
    if (!entry || entry.directory) {
      throw new FileError(`The archive has no ${file}: it is damaged, or is not a Hexfield backup.`);
    }
    checkSize(entry.uncompressedSize);
    try {
      return new Uint8Array(await entry.arrayBuffer());
    } catch {
      throw new FileError(`The archive is damaged: ${file} is not as it was packed. Try another copy of the backup.`);
    }
  };
  return { index: readIndex(await read(INDEX)), read };
}

function readIndex(bytes: Uint8Array): BackupIndex {
  const damaged = (cause: string): FileError => new FileError(`This backup's ${INDEX} is damaged. ${cause}`);
  let file: Record<string, unknown>;
  try {
    file = readJson(bytes);
  } catch (error) {
    throw error instanceof FileError ? damaged(error.message) : error;
  }
  checkVersion('backup', file.version, VERSION);
  const { data, error } = indexSchema.safeParse(file);
  if (data) return data;
  const { path, message } = schemaProblems(error.issues, file)[0]!;
  throw damaged(`${path.join('.')}: ${message}`);
}

const seatSchema = z.object({
  match: z.string().regex(/^[\w-]+$/),
  side: z.literal([0, 1]),
  key: z.string().regex(/^[\w-]+$/),
  server: z.url({ protocol: /^https?$/ }),
  title: z.string(),
  commitment: z.string(),
  nonce: note,
});

/** A seat at a match by link, as a backup holds it. Throws a `FileError`. */
export function readSeat(listed: unknown): z.infer<typeof seatSchema> {
  const { data, error } = seatSchema.safeParse(listed);
  if (data) return data;
  const { path, message } = schemaProblems(error.issues, listed)[0]!;
  throw new FileError(`A seat is damaged. ${path.join('.')}: ${message}`);
}

/** One file of a backup, which an editor may have saved again in its own encoding or with comments. */
export function readJson(bytes: Uint8Array): Record<string, unknown> {
  const { value, problems } = parseLeniently(decode(bytes).text);
  if (problems.length > 0) throw new FileError(problems.slice(0, 1));
  if (!isObject(value)) throw new FileError('This is not a Hexfield file.');
  return value;
}

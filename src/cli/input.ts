import { createReadStream, existsSync, statSync } from 'node:fs';
import type { Ruleset, Setting } from '../engine/rules/ruleset';
import { describeProblem, FileError } from '../formats/file-error';
import { checkSize } from '../formats/limits';
import { nearest, quote, spelt, unknownName } from '../formats/names';
import { openFile, type Opened } from '../formats/open';
import { checkScenario } from '../formats/scenario-file';
import { findScenario, loadRuleset, RULESET_IDS, RULESETS } from '../games';
import { listScenarios } from '../library/load';
import { Failure, warn } from './terminal';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'Part of this path is a file, not a folder.',
  EEXIST: 'This is a file, not a folder.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
};

/** Whatever went wrong with a file, with its name on every line. */
export function failureAt(path: string, error: unknown): Failure {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const causes = error instanceof FileError ? error.problems.map(describeProblem) : [CAUSES[code] ?? message];
  return new Failure(causes.map((cause) => `${path}: ${cause}`));
}

/** A pipe has no size to ask for, so the limit is watched while reading too. */
export async function readBytes(path: string): Promise<Uint8Array> {
  checkSize(statSync(path).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Opens a scenario or record file, and prints its warnings. */
export async function openPath(path: string): Promise<Opened> {
  try {
    const opened = await openFile(await readBytes(path), RULESETS);
    for (const warning of opened.warnings) warn(`${path}: warning: ${warning}`);
    return opened;
  } catch (error) {
    throw failureAt(path, error);
  }
}

/** A shipped scenario by its id, or else a file, which `open` reads. */
export async function openNamed<Other>(name: string, open: (path: string) => Promise<Other>): Promise<Opened | Other> {
  const ids = (await listScenarios()).map(({ id }) => id);
  const isFile = existsSync(name) && !statSync(name).isDirectory();
  const shipped = await findScenario(isFile ? name : (spelt(name, ids) ?? name));
  if (shipped) return { kind: 'scenario', ...checkScenario(shipped.ruleset, shipped.file) };
  if (existsSync(name) || /[./\\]/.test(name)) return open(name);
  throw new Error(
    `There is no file or shipped scenario called ${quote(name)}. Did you mean ${quote(nearest(name, ids))}? "hexfield list" shows them all.`,
  );
}

/** The SCENARIO argument of a command. */
export async function settingNamed(name: string): Promise<Setting> {
  const { kind, setting } = await openNamed(name, openPath);
  if (kind === 'record') throw new Error(`${name}: This is a record, not a scenario. "hexfield replay" reads it.`);
  return setting;
}

export async function rulesetNamed(typed: string): Promise<Ruleset> {
  const ruleset = await loadRuleset(spelt(typed, RULESET_IDS) ?? typed);
  if (!ruleset) throw new Error(unknownName('ruleset', typed, RULESET_IDS));
  return ruleset;
}

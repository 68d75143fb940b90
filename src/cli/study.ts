// The run that the lab's commands share, and its parts that `sweep` takes too.
import { join, parse } from 'node:path';
import { addFindings, gamesIn, noFindings, type GameRow } from '../lab/findings';
import type { Part } from '../lab/study';
import { CSV_TABLES, reportJson, type Report } from '../lab/study-report';
import { settingNamed } from './input';
import { playJob } from './jobs';
import { prepareFolder, recordName, writeFile } from './output';
import { counted, print, printJson, warn } from './terminal';
import type { Setting } from '../engine';

/** What a shell expects of a program that Ctrl-C has stopped. */
const INTERRUPTED = 130;

export interface Flags {
  games: number;
  first: number;
  seed: number;
  bots: string[];
  alternate?: true;
  jobs: number;
  maxTurns: number;
  record?: string;
  csv?: string;
  force?: true;
  json?: true;
}

/** Refuses, before any game is played, a run that would write over a file. */
export function prepareFolders(
  { record, csv, force, first, games }: Flags,
  prefixes: string[],
  tables: string[],
): void {
  const isRecord = (name: string): boolean => {
    const game = Number(/(\d+)\.json$/.exec(name)?.[1]);
    return game >= first && game < first + games && prefixes.some((prefix) => name === recordName(prefix, game));
  };
  if (record !== undefined) prepareFolder(record, (name) => !force && isRecord(name));
  if (csv !== undefined) prepareFolder(csv, (name) => !force && tables.includes(name));
}

function tableName([prefix]: string[], table: string): string {
  return `${prefix}-${table}.csv`;
}

/** A count that rewrites itself, for a terminal only. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

export function onCtrlC(): AbortSignal {
  const stopper = new AbortController();
  process.once('SIGINT', () => stopper.abort());
  return stopper.signal;
}

export function stoppedAfter(games: number): void {
  warn(`Stopped after ${counted(games, 'game')}.`);
  process.exitCode = INTERRUPTED;
}

/** A question for a run to answer. */
interface Question {
  settings: readonly Setting[];
  /** How the names of each one's records begin. The first serves for the tables too. */
  names: string[];
  appraise?: boolean;
  /** The answer needs every game's ending. */
  rows?: boolean;
  json(report: Report, rows: readonly GameRow[]): object;
  describe(report: Report, rows: readonly GameRow[]): string[];
}

/** Plays a run, and prints its answer. */
export async function answer(script: string, question: Question, flags: Flags): Promise<void> {
  const { settings, appraise } = question;
  const { bots, seed, maxTurns, games, alternate = false, force = false } = flags;
  const plan = { scenarios: settings.map(({ scenario }) => scenario), bots, seed, maxTurns, alternate, appraise };
  const prefixes = question.names.map((name) => `${name}-seed${seed}`);
  prepareFolders(
    flags,
    prefixes,
    Object.keys(CSV_TABLES).map((table) => tableName(prefixes, table)),
  );
  const record = flags.record === undefined ? undefined : { folder: flags.record, prefixes, force };
  const first = flags.first - 1;
  const rows: GameRow[] = [];
  let findings = noFindings(settings.map(({ map }) => map.grid.size));
  const onPart = (part: Part): void => {
    findings = addFindings(findings, part.findings);
    if (question.rows ?? flags.csv !== undefined) for (const row of part.rows) rows.push(row);
    showProgress(`${gamesIn(findings)} of ${games} games; Ctrl-C stops and reports`);
  };
  const run = { first, games, onPart, signal: onCtrlC() };
  const seconds = await playJob({ plan, record }, { count: flags.jobs, script }, run).finally(() => showProgress(''));

  if (gamesIn(findings) < games) {
    stoppedAfter(gamesIn(findings));
    if (gamesIn(findings) === 0) return;
  }
  const report = { plan, first, findings, seconds };
  if (flags.json) printJson(question.json(report, rows));
  else print(question.describe(report, rows));
  if (flags.csv === undefined) return;
  for (const [name, table] of Object.entries(CSV_TABLES)) {
    writeFile(join(flags.csv, tableName(prefixes, name)), table(report, rows), force);
  }
}

/** Plays the scenarios named, and prints what came of it: as JSON, or in the words of `describe`. */
export async function runStudy(
  script: string,
  typed: string[],
  flags: Flags,
  describe: (report: Report) => string[],
): Promise<void> {
  const settings = [];
  for (const name of typed) settings.push(await settingNamed(name));
  const [one, other = one] = settings.map(({ ruleset }) => ruleset.id);
  if (one !== other) throw new Error(`A variant must use the scenario's ruleset, ${one}, and not ${other}.`);
  const names = typed.map((name, which) => `${parse(name).name}${which > 0 ? '-variant' : ''}`);
  await answer(script, { settings, names, json: reportJson, describe }, flags);
}

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The built library of this project, or of a release in another folder. */
export function libraryIn(folder = '.') {
  return import(/* @vite-ignore */ pathToFileURL(resolve(folder, 'dist', 'lib', 'index.js')).href);
}

/** What this bench was asked to measure, if it is running apart. */
export const task = process.argv[2] === '--apart' ? JSON.parse(process.argv[3]) : undefined;

/** Runs this bench again on one task, in a process of its own, and gives the JSON that it prints. */
export function apart(what: object) {
  const args = [process.argv[1], '--apart', JSON.stringify(what)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

/** The built command, which `npm test` makes first. */
export const SCRIPT = fileURLToPath(new URL('../../dist/cli/hexfield.js', import.meta.url));

/** The folder that commands run in. */
export const scratch = mkdtempSync(join(tmpdir(), 'hexfield-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export function hexfield(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [SCRIPT, ...args], { cwd: scratch, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export async function json(...args) {
  const { code, stdout, stderr } = await hexfield(...args, '--json');
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Runs a command that must fail cleanly, and gives what it said. */
export async function complaint(...args) {
  const { code, stdout, stderr } = await hexfield(...args);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).not.toMatch(/^\s+at |node:internal/m);
  return stderr;
}

export function saved(name, contents) {
  writeFileSync(join(scratch, name), typeof contents === 'string' ? contents : JSON.stringify(contents, undefined, 1));
  return name;
}

export const FORD = {
  format: 'hexfield-scenario',
  version: 1,
  ruleset: 'ancients',
  title: 'A ford in the woods',
  map: { columns: 13, rows: 9, missing: ['M2', 'M4', 'M6', 'M8'], terrain: { forest: ['C3'], ford: ['F5'] } },
  sides: [
    { id: 'south', name: 'Rome', edge: 'south', command: 5, banners: 1 },
    { id: 'north', name: 'Carthage', edge: 'north', command: 5, banners: 1 },
  ],
  pieces: [
    { id: 'a', side: 'south', type: 'heavy-infantry', hex: 'F6' },
    { side: 'south', type: 'leader', hex: 'F6' },
    { id: 'd', side: 'north', type: 'warriors', hex: 'F5', strength: 3 },
  ],
  options: { elephantRerollChain: true },
};

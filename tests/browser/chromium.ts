import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright';

/** The headless shell comes first, because it opens a page much sooner. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];

function found() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function tries(command: string, ...args: string[]) {
  try {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execFileSync(command, args, { stdio: ['ignore', 2, 2], env, timeout: 360_000 });
    return true;
  } catch {
    return false;
  }
}

function install() {
  // Debian's own build comes with the libraries that it needs.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && tries('apt-get', 'update', '-qq')) {
    tries('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell');
    if (!found()) tries('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
  }
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright/package.json'));
  if (!found()) tries(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
  return found();
}

/** The browser named by HEXFIELD_CHROMIUM, else one on the PATH, else one installed now. */
export function findChromium() {
  const path = process.env.HEXFIELD_CHROMIUM || (found() ?? install());
  if (!path)
    throw new Error('No Chromium could be found or installed. Install it, or set HEXFIELD_CHROMIUM to its path.');
  return path;
}

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findChromium, QUIET_FLAGS } from '../browser/chromium';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'hexfield-installed-'));
afterAll(() => rmSync(scratch, { recursive: true }), 600_000);

// What `npm test` and a git hook leave in the environment would point npm and git back at the checkout.
const inherited = /^(npm_config_(local_)?prefix|npm_package_|npm_lifecycle_|GIT_|NODE_ENV$|VITEST)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
env.npm_config_prefer_offline = 'true';

async function run(cwd, command, ...args) {
  const done = promisify(execFile)(command, args, { cwd, env });
  return (await done.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)))).stdout;
}

/** The checkout as it stands, without what git ignores. */
async function copyOfSource(name) {
  const files = (await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const file of files.filter((it) => it && existsSync(join(ROOT, it)))) {
    cpSync(join(ROOT, file), join(scratch, name, file));
  }
  return join(scratch, name);
}

/** Packs the build that `npm test` made. Installing from git is what tries `prepare`. */
async function tarball() {
  const source = await copyOfSource('packed');
  cpSync(join(ROOT, 'dist'), join(source, 'dist'), { recursive: true });
  await run(source, 'npm', 'pkg', 'delete', 'scripts.prepare');
  return join(source, JSON.parse(await run(source, 'npm', 'pack', '--json'))[0].filename);
}

async function gitUrl() {
  const source = await copyOfSource('repository');
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(source, 'git', 'init', '-q');
  await run(source, 'git', 'add', '-A');
  await run(source, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qnm', 'Source');
  return `git+${pathToFileURL(source).href}`;
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (name, source) => {
  const project = join(scratch, `from ${name}`);
  const command = join(project, 'node_modules', '.bin', 'hexfield');
  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', await source());
  }, 600_000);

  test('it brings only its build, the types of its schemas and the embedded database', () => {
    const within = (...path) => readdirSync(join(project, ...path)).filter((file) => !file.startsWith('.'));
    expect(within('node_modules')).toEqual(['@libsql', '@neon-rs', 'detect-libc', 'hexfield', 'libsql', 'zod']);
    expect(within('node_modules', 'hexfield')).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
  });

  test('hexfield serves the game and nothing else, on loopback only', async ({ onTestFinished }) => {
    // The server itself says where it is bound.
    const spy = `import { Server } from 'node:net'; const { listen } = Server.prototype;
      Server.prototype.listen = function (...args) {
        return listen.apply(this, args).once('listening', () => console.error(this.address().address));
      };`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(spy)}`;
    const flags = ['--port', '0', '--data', join(project, 'data'), '--json'];
    const server = spawn(command, flags, { cwd: project, env: { ...env, NODE_OPTIONS } });
    onTestFinished(() => void server.kill());
    const [[printed], [bound]] = await Promise.all([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    expect(String(bound)).toMatch(/^127\.0\.0\.1\n(::1\n)?$/);

    const ask = (path, init?) => fetch(`http://127.0.0.1:${JSON.parse(printed).port}/${path}`, init);
    const page = await (await ask('')).text();
    const assets = [...page.matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map(([, path]) => path);
    expect(assets.some((path) => path.endsWith('.js'))).toBe(true);
    for (const path of assets) expect((await ask(path)).status, path).toBe(200);
    for (const path of ['package.json', 'cli/hexfield.js', '..%2fcli/hexfield.js', '..%2f..%2fpackage.json']) {
      expect((await ask(path)).status, path).toBe(404);
    }
    const body = JSON.stringify({ scenario: 'skirmish' });
    expect((await ask('api/matches', { method: 'POST', body })).status).toBe(201);
  });

  test('the library holds no server code, and imports only zod', () => {
    const folder = join(project, 'node_modules', 'hexfield', 'dist', 'lib');
    const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.js'));
    const code = scripts.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
    const imported = [...code.matchAll(/(?:^import (?:.* from )?|\bimport\()"([^."][^"]*)"/gm)].map(([, it]) => it);
    expect(new Set(imported)).toEqual(new Set(['zod']));
    // A word of the routes, one of the database, and the packages bundled.
    expect(/Bearer|pg_notify/.exec(code)?.[0]).toBeUndefined();
    expect(
      /^## (hono|kysely|pg|ws|web-push) /m.exec(readFileSync(join(folder, 'licences.txt'), 'utf8'))?.[0],
    ).toBeUndefined();
  });

  test('simulate runs, on threads', async () => {
    const printed = await run(project, command, 'simulate', 'skirmish', '--games', '4', '--jobs', '2', '--json');
    expect(JSON.parse(printed)).toMatchObject({ games: 4, unfinished: 0 });
  });

  test.runIf(source === tarball)(
    'by the tutorial, a new game is made, given a rule, checked and played in the browser',
    async ({ onTestFinished }) => {
      const game = join(project, 'scuffle');
      await run(project, command, 'new-game', 'scuffle');
      await run(game, 'npm', 'install', '--no-audit', '--no-fund');
      const tutorial = readFileSync(join(ROOT, 'docs', 'adding-a-game.md'), 'utf8');
      for (const [, file, diff] of tutorial.matchAll(/```diff (\S+)\n(.*?)\n```/gs)) {
        const lines = diff.split('\n');
        const [was, now] = ['-', '+'].map((sign) =>
          lines.flatMap((line) => (line[0] === sign ? line.slice(1) : [])).join('\n'),
        );
        const text = readFileSync(join(game, file), 'utf8');
        expect(text).toContain(was);
        writeFileSync(
          join(game, file),
          text.replace(was, () => now),
        );
      }
      expect(await run(game, 'npm', 'test')).toMatch(/B1\.5: in a wood.*pass 3/s);
      expect(await run(project, command, 'check-game', 'scuffle')).toMatch(/passes/);

      const server = spawn(command, ['serve', '--game', '.', '--port', '0', '--data', '../games', '--json'], {
        cwd: game,
        env,
      });
      onTestFinished(() => void server.kill());
      const { url } = JSON.parse((await once(server.stdout, 'data'))[0]);
      const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
      onTestFinished(() => browser.close());
      const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
      page.setDefaultTimeout(90_000);
      const choose = (name) =>
        page.getByRole('region', { name: 'Choices' }).getByRole('button', { name }).click({ delay: 450 });
      await page.goto(`${url}?renderer=canvas#/play/scuffle-yard?hands=open`);
      await page.getByRole('button', { name: 'Choices', exact: true }).click();
      for (const name of ['Walk from A3 to B3', 'Walk from D1 to C1', 'Walk from B3 to B2']) await choose(name);
      await choose('Pass');
      await choose('Pass');
      await choose('Strike B2 from C1');
      await page.getByRole('log').getByText('is in a wood, and is hit only on a 6.').waitFor({ state: 'attached' });
      // The computer and the lab run it in workers.
      await page.goto(`${url}?renderer=canvas#/play/scuffle-yard?players=easy,person`);
      await page.getByRole('log').getByText('Turn 2').waitFor();
      expect(await page.getByText('took the plainest choice').count()).toBe(0);
    },
    300_000,
  );

  test('the example in docs/library.md compiles against the library’s types, and runs', async () => {
    const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'library.md'), 'utf8'));
    const misuse = '// @ts-expect-error A title is text.\nsetting.scenario.title satisfies number;\n';
    writeFileSync(join(project, 'example.ts'), example + misuse);
    const tsc = join(ROOT, 'node_modules', '.bin', 'tsc');
    await run(project, tsc, 'example.ts', '--strict', '--module', 'nodenext', '--target', 'es2023');
    const printed = await run(project, process.execPath, 'example.js');
    expect(printed).toMatch(/^Piece \d+ is hurt with probability 0\.\d+\.$/m);
    expect(printed).toMatch(/^The eager bot won \d+ of 10\.$/m);
  });
});

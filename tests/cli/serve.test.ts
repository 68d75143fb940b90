import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { saved, scratch, SCRIPT } from './run';

// A copy of the command, beside a small site of its own and a file that is not part of it.
const children = [];
function start(...args) {
  const script = join(scratch, 'cli', 'hexfield.js');
  // A desktop with no program on it that could open a browser.
  const env = { PATH: '', DISPLAY: 'none' };
  const data = args.some((arg) => arg.startsWith('--data')) ? [] : ['--data', join(scratch, `data-${children.length}`)];
  children.push(spawn(process.execPath, [script, ...args, ...data], { env }));
  return children.at(-1);
}

async function portOf(child) {
  const [output] = await once(child.stdout, 'data');
  return Number(/http:\/\/localhost:(\d+)\//.exec(output)[1]);
}

/** Unlike `fetch`, this sends the path as it is written. */
async function ask(port, path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers, agent: false }), 'response');
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

let port;
beforeAll(async () => {
  cpSync(dirname(SCRIPT), join(scratch, 'cli'), { recursive: true });
  symlinkSync(join(SCRIPT, '../../../node_modules'), join(scratch, 'node_modules'), 'junction');
  mkdirSync(join(scratch, 'site'));
  saved('package.json', { type: 'module' });
  saved('site/index.html', '<title>Hexfield</title>');
  saved('site/game.js', 'play();');
  saved('site-notes.txt', 'private');
  port = await portOf(start('--port', '0'));
});
afterAll(() => Promise.all(children.map((child) => child.kill() && once(child, 'close'))));

test('with no command, the site is served at the address printed', async () => {
  expect(await ask(port, '/?renderer=canvas')).toMatchObject({ status: 200, body: '<title>Hexfield</title>' });
  expect(await ask(port, '/game.js')).toEqual({ status: 200, type: 'text/javascript', body: 'play();' });
});

test.each(['/absent.js', '/../site-notes.txt', '/%2e%2e/package.json', '/..%2fcli/hexfield.js', '/%', '/%00'])(
  '%s is not found',
  async (path) => {
    expect(await ask(port, path)).toMatchObject({ status: 404, body: '' });
  },
);

test('a backward range does not stop the server', async () => {
  expect((await ask(port, '/game.js', { range: 'bytes=5-2' })).body).toBe('play();');
});

async function refusal(...args) {
  const child = start(...args);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  expect([code, stdout]).toEqual([1, '']);
  return stderr;
}

/** Another program, which holds a port until the test ends. */
async function squatter(host, wanted) {
  const server = createServer();
  onTestFinished(() => void server.close());
  await once(server.listen(wanted, host), 'listening');
  return server.address().port;
}

test('a port that was asked for and is taken is an error', async () => {
  expect(await refusal('serve', '--port', String(port))).toContain(`Port ${port} is already in use`);
});

test('it never moves from the usual port, where the saves are', async () => {
  await squatter('127.0.0.1', 4173).catch((error) => expect(error.code).toBe('EADDRINUSE'));
  expect(await refusal()).toMatch(/^Port 4173 is already in use.*Saved matches belong to an address/s);
});

const hasIpv6 = Object.values(networkInterfaces()).some((some) => some.some(({ address }) => address === '::1'));

test.runIf(hasIpv6)('localhost is ours by either of its addresses, or else it stops', async () => {
  expect(await (await fetch(`http://[::1]:${port}/game.js`)).text()).toBe('play();');
  const taken = await squatter('::1', 0);
  expect(await refusal('--port', String(taken))).toContain(`Port ${taken} is already in use`);
});

// Elsewhere the system's own opener is always there, and would open a window.
test.runIf(process.platform === 'linux')('--open with no browser goes on serving', async () => {
  const child = start('serve', '--open', '--port', '0');
  const [own, [note]] = await Promise.all([portOf(child), once(child.stderr, 'data')]);
  expect(String(note)).toContain('No browser could be opened');
  expect((await ask(own, '/')).status).toBe(200);
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { expect, Game, test } from './fixtures';

const FOLDER = '/games/hex%20field/';
/** It names an icon, or the browser would ask the host for one. */
const NEWS = '<link rel="icon" href="data:,"><h1>Club news</h1>';

test.use({ serviceWorkers: 'allow' });

test('the built site works from a sub-path of a static host, asks for nothing outside it, and leaves other pages alone', async ({
  page,
}) => {
  const files = sirv(fileURLToPath(new URL('../../dist/site', import.meta.url)), { dev: true });
  const strays: string[] = [];
  const host = createServer((request, response) => {
    const path = request.url!;
    response.on('finish', () => response.statusCode >= 400 && strays.push(path));
    request.url = path.slice(FOLDER.length - 1);
    if (path === `${FOLDER}news`) response.setHeader('Content-Type', 'text/html').end(NEWS);
    else if (path.startsWith(FOLDER)) files(request, response);
    else response.writeHead(404).end();
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    const site = `http://127.0.0.1:${(host.address() as AddressInfo).port}${FOLDER}`;
    const game = new Game(page, site);
    await game.open('/play/skirmish?seed=7&hands=open');
    await game.settled();
    await expect(game.log).toContainText('Turn 1');
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(site);
    await page.reload();
    await expect(game.log).toContainText('Turn 1');
    expect(strays).toEqual([]);
    await page.goto(`${site}news`);
    await expect(page.getByRole('heading')).toHaveText('Club news');
  } finally {
    host.close();
  }
});

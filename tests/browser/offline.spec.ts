import { expect, test } from './fixtures';
import { upToAttack } from './positions';

test.use({ serviceWorkers: 'allow' });

test('after one visit it plays with no network, and it never asks another host', async ({
  game,
  page,
  context,
  site,
}) => {
  const asked: string[] = [];
  context.on('request', (request) => asked.push(request.url()));
  await game.open('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await devtools.send('Network.clearBrowserCache');
  await context.setOffline(true);
  await page.reload();
  await upToAttack(game);
  await game.click('F3');
  await expect(game.log).toContainText('rolled');
  await game.open('/example/starfall');
  await game.settled();
  expect(asked.filter((url) => !url.startsWith(site) && !/^(blob|data):/.test(url))).toEqual([]);
});

test('a new version waits while a match is open', async ({ game, page }) => {
  await upToAttack(game);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  const waiting = await page.evaluate(async () => {
    // The same worker under another address is a new version to the browser.
    const { installing } = await navigator.serviceWorker.register('./sw.js?next');
    await new Promise((resolve) => installing!.addEventListener('statechange', resolve));
    return installing!.state;
  });
  expect(waiting).toBe('installed');
  await game.click('F3');
  await expect(game.log).toContainText('rolled');
  expect(await page.evaluate(() => navigator.serviceWorker.controller!.scriptURL)).toMatch(/sw\.js$/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the content security policy stops inline scripts', async ({ game, page, errors }) => {
  await game.open('/rules');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
  });
  expect(await page.evaluate('window.ran')).toBeUndefined();
  await expect.poll(() => errors.join()).toContain('Content Security Policy');
  errors.length = 0;
});

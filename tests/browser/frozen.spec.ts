import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test, type Game } from './fixtures';

// What version 1 left in a browser, and its backup of that. Never regenerate them.
const frozen = (name: string) => readFileSync(new URL(`../fixtures/version-1/${name}`, import.meta.url));

async function expectAllOfIt(game: Game) {
  const { page } = game;
  await expect(page.getByRole('button', { name: /^My own ford/ })).toBeVisible();
  await game.button('Show all 4').click();
  const links = await page
    .getByRole('link', { name: 'Resume' })
    .evaluateAll((all) => all.map((it) => it.getAttribute('href')!));
  // The latest saved comes first.
  for (const [index, ruleset] of ['medieval', 'napoleonic', 'starfall', 'ancients'].entries()) {
    await game.open(links[index]!.slice(1));
    await expect(game.log).toContainText(JSON.parse(String(frozen(`${ruleset}.told.json`))).combat[0]);
    await expect(game.prompt).toContainText(/First|Second/);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await expect(page.getByLabel('Turn sound on')).toBeAttached();
}

test('the browser storage of version 1 opens whole', async ({ game, page, site }) => {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  );
  await page.goto(`${site}blank`);
  await page.evaluate(
    async (dump) => {
      Object.assign(localStorage, dump.localStorage);
      const opening = indexedDB.open('hexfield', dump.version);
      opening.onupgradeneeded = () => {
        for (const [name, { keyPath, keys, values }] of Object.entries<any>(dump.stores)) {
          const store = opening.result.createObjectStore(name, { keyPath });
          for (const [index, value] of values.entries()) store.put(value, keyPath ? undefined : keys[index]);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    JSON.parse(String(gunzipSync(frozen('browser-storage.json.gz')))),
  );
  await game.open('/');
  await expectAllOfIt(game);
  const stores = await page.evaluate(async () => {
    const opening = indexedDB.open('hexfield');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    return [...opening.result.objectStoreNames];
  });
  expect(stores).toEqual(['campaigns', 'entries', 'moves', 'openings', 'runs', 'scenarios', 'seats', 'wins']);
});

test('a backup of version 1 is restored whole', async ({ game, page }) => {
  await game.open('/');
  await page
    .getByLabel('Restore a backup')
    .setInputFiles({ name: 'b.zip', mimeType: 'application/zip', buffer: frozen('backup.zip') });
  await expect(game.dialog('Backup restored')).toContainText('Added: 5.');
  await game.button('Close').click();
  await expectAllOfIt(game);
});

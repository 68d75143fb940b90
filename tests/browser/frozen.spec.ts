import { frozenAt } from '../formats/frozen';
import { expect, test, type Game } from './fixtures';

// What each version left in a browser, and its backup of that.
const [frozen, second] = [frozenAt(1), frozenAt(2)];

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

async function putInStorage(game: Game, file: Buffer) {
  const { page, site } = game;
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
    JSON.parse(String(file)),
  );
  await game.open('/');
}

async function restore(game: Game, buffer: Buffer, added: number) {
  await game.open('/');
  await game.page.getByLabel('Restore a backup').setInputFiles({ name: 'b.zip', mimeType: 'application/zip', buffer });
  await expect(game.dialog('Backup restored')).toContainText(`Added: ${added}.`);
  await game.button('Close').click();
}

test('the browser storage of version 1 opens whole', async ({ game, page }) => {
  await putInStorage(game, frozen('browser-storage.json.gz'));
  await expectAllOfIt(game);
  const stores = await page.evaluate(async () => {
    const opening = indexedDB.open('hexfield');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    return [...opening.result.objectStoreNames];
  });
  expect(stores).toEqual(['campaigns', 'entries', 'moves', 'openings', 'packs', 'runs', 'scenarios', 'seats', 'wins']);
});

test('a backup of version 1 is restored whole', async ({ game }) => {
  await restore(game, frozen('backup.zip'), 5);
  await expectAllOfIt(game);
});

/** A scenario and a match with special rules, standing orders, a hosted match's replay and a seat on another server. */
async function expectAllOfTheSecond(game: Game) {
  const { page } = game;
  await expect(page.getByRole('button', { name: /^Special rules, medieval/ })).toBeVisible();
  const seat = page.getByRole('listitem').filter({ hasText: 'On hexfield.example' });
  await expect(seat.getByRole('link')).toHaveAttribute(
    'href',
    /^https:\/\/hexfield\.example\/#\/online\/[\w-]+\?key=[\w-]{24}&dice=\w{64}$/,
  );
  await expect(page.getByRole('listitem').filter({ hasText: 'Victory for Britain' })).toBeVisible();
  await page.getByRole('link', { name: 'Resume' }).click();
  const told = JSON.parse(String(second('ancients.told.json.gz')));
  await expect(game.log).toContainText(told.combat[0]);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await game.button('Match and settings').click();
  const orders = page.getByRole('radiogroup', { name: 'Elephants rampage' });
  await expect(orders.first().getByRole('radio').last()).toBeChecked();
  await game.button('Close').click();
  await game.answer('Stand').click();
  await expect(game.log).toContainText('Medium infantry at E4 rolled');
}

test('the browser storage of version 2 opens whole', async ({ game }) => {
  await putInStorage(game, second('matches.browser-storage.json.gz'));
  await expectAllOfTheSecond(game);
});

test('a backup of version 2 is restored whole', async ({ game }) => {
  await restore(game, second('matches.backup.zip'), 4);
  await expectAllOfTheSecond(game);
});

/** A pack, a campaign of it under way, and a match in the middle of its orders. */
async function expectAllOfTheThird(game: Game) {
  const { page } = game;
  const shelf = page.getByRole('region', { name: 'Border wars' });
  await expect(shelf.locator('[data-part=scenario] strong')).toHaveText(['The ford', 'The pass']);
  await expect(shelf).toContainText('version 1.9');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page.getByRole('link', { name: 'Resume the battle' })).toBeVisible();
  await game.open('/');
  await page.getByRole('link', { name: 'Resume' }).first().click();
  for (const name of ['Done ordering', 'Done ordering anyway']) await game.answer(name).click();
}

test('the browser storage of version 3 opens whole, with a move that was planned', async ({ game }) => {
  await putInStorage(game, frozenAt(3)('packs.browser-storage.json.gz'));
  await expectAllOfTheThird(game);
  await expect(game.log).toContainText('from F5 to F4');
});

test('a backup with a pack is restored whole', async ({ game }) => {
  await restore(game, frozenAt(3)('packs.backup.zip'), 4);
  await expectAllOfTheThird(game);
  await expect(game.prompt).toContainText('Move your');
});

import { strToU8, zipSync } from 'fflate';
import { expect, Game, test } from './fixtures';
import { downloaded, FACE_OFF, openFile, playCard, upToAttack } from './positions';

const lines = (game: Game) => game.log.innerText();

async function exported(game: Game) {
  await game.button('Match and settings').click();
  const file = await downloaded(game, () => game.button('Export the match').click());
  await game.button('Close').click();
  return file;
}

test('after a roll, Back, a reload and a second tab all find the same dice', async ({ game, page, context, site }) => {
  await game.open('/');
  await upToAttack(game);
  await game.click('F3');
  await expect(game.log).toContainText('rolled');
  const [told, url] = [await lines(game), page.url()];

  await page.goBack();
  await expect(page.getByRole('region', { name: 'Saved matches' }).getByRole('listitem')).toHaveCount(1);
  await page.getByRole('link', { name: 'Resume' }).click();
  await expect.poll(() => lines(game)).toBe(told);
  await page.reload();
  await expect.poll(() => lines(game)).toBe(told);
  const other = new Game(await context.newPage(), site);
  await other.page.goto(url);
  await expect.poll(() => lines(other)).toBe(told);
});

test('a second tab follows the first', async ({ game, page, context, site }) => {
  await game.open('/play/skirmish?seed=7&hands=open');
  await expect(page).toHaveURL(/#\/match\//);
  const other = new Game(await context.newPage(), site);
  await other.page.goto(page.url());
  await expect(other.prompt).toContainText('Play a card');
  await playCard(game, /^Three Centre/);
  await expect(other.log).toContainText('Rome played Three Centre');
});

test('two tabs that cannot hear each other keep both their games', async ({ game, page, context, site }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await game.open('/play/skirmish?seed=7&hands=open');
  await expect(page).toHaveURL(/#\/match\//);
  const other = new Game(await context.newPage(), site);
  await other.page.goto(page.url());
  await expect(other.prompt).toContainText('Play a card');

  await playCard(game, /^Three Centre/);
  await page.reload();
  await expect(game.log).toContainText('played Three Centre');
  await playCard(other, /^All Sections/);
  await expect(other.page.getByRole('alert')).toContainText('goes on as a copy');
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(game.log).toContainText('played Three Centre');
  await expect(other.log).toContainText('played All Sections');
});

test('a save that fails half way leaves the good copy, warns, and catches up later', async ({
  game,
  page,
  context,
  site,
}) => {
  await game.open('/play/skirmish?seed=7&hands=open');
  await expect(game.prompt).toContainText('Play a card');
  await page.evaluate(() => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    Object.assign(window, { makeRoom: () => Object.defineProperty(IDBObjectStore.prototype, 'put', put!) });
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === 'entries') throw new DOMException('Full', 'QuotaExceededError');
      return put!.value!.apply(this, given);
    };
  });
  await playCard(game, /^Three Centre/);
  await expect(page.getByRole('alert')).toContainText('not saving the match');
  const other = new Game(await context.newPage(), site);
  await other.page.goto(page.url());
  await expect(other.prompt).toContainText('Play a card');

  await page.evaluate('makeRoom()');
  await game.click('D5');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(other.log).toContainText(/played Three Centre[^]*D5 received an order/);
});

test('with no storage, play goes on and the export holds it all', async ({ game, page, browser, site }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
    // As Firefox does when cookies are blocked.
    window.BroadcastChannel = new Proxy(BroadcastChannel, {
      construct() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await upToAttack(game);
  await game.click('F3');
  await expect(game.log).toContainText('rolled');
  const file = await downloaded(game, () =>
    page
      .getByRole('alert')
      .getByRole('button', { name: /Export/ })
      .click(),
  );

  const elsewhere = new Game(await browser.newPage(), site);
  await openFile(elsewhere, 'match.json', file);
  await expect.poll(() => lines(elsewhere)).toBe(await lines(game));
  expect(String(await exported(elsewhere))).toBe(String(file));
  await elsewhere.page.close();

  await openFile(game, 'mine.json', JSON.stringify(FACE_OFF));
  await game.button('Close').click();
  await expect(page.getByRole('alert').first()).toContainText('could not save “Face-off”');
  for (const name of ['Saved matches', 'Your own files']) {
    await expect(page.getByRole('region', { name })).toContainText('Not saved');
  }
  const scenario = await downloaded(game, () => game.button('Export the scenario').first().click());
  expect(JSON.parse(String(scenario)).pieces).toHaveLength(FACE_OFF.pieces.length);
});

test('hidden hands leave the device only in a match that is moved whole', async ({ game, page }) => {
  const facesOf = (file: Buffer, side: number) =>
    JSON.parse(String(file))
      .moves[0].events.filter(({ to }) => to === `hand-${side}`)
      .map(({ card }) => card.face !== null);
  await game.open('/play/skirmish?seed=7&players=person,easy');
  const seen = await exported(game);
  expect([facesOf(seen, 0), facesOf(seen, 1)].map((faces) => [...new Set(faces)])).toEqual([[true], [false]]);

  await game.open('/');
  expect(String(await downloaded(game, () => game.button('Export the match').click()))).toBe(String(seen));
  const whole = await downloaded(game, () => game.button('Move the whole match to another device').click());
  expect(facesOf(whole, 1)).not.toContain(false);

  await page.getByLabel('Restore a backup').setInputFiles({ name: 'm.json', mimeType: 'text/plain', buffer: seen });
  await expect(page.getByRole('region', { name: 'Combat inspector' })).toContainText('only what Rome had seen');
  await expect(page.getByRole('link', { name: 'Resume' })).toHaveCount(0);
  await page.goto(page.url().replace('/replay/', '/match/'));
  await expect(page.getByRole('alert')).toContainText(/This cannot be opened.*cannot be played on/);
  await game.open('/');
  await expect(page.getByRole('region', { name: 'Saved matches' })).toContainText('to watch only');
  await expect(page.getByRole('link', { name: 'Resume' })).toHaveCount(1);
});

test('a match or a draft that another tab has deleted comes back only if asked', async ({
  game,
  page,
  context,
  site,
}) => {
  const other = new Game(await context.newPage(), site);
  const deleteIn = async (name: string) => {
    await other.open('/');
    const shelf = other.page.getByRole('region', { name });
    await shelf.getByRole('button', { name: 'Delete' }).click();
    await other.page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect(shelf.getByRole('button', { name: 'Delete' })).toHaveCount(0);
  };
  await game.open('/play/skirmish?seed=7&hands=open');
  await expect(page).toHaveURL(/#\/match\//);
  const url = page.url();
  await deleteIn('Saved matches');
  await playCard(game, /^Three Centre/);
  await expect(page.getByRole('alert')).toContainText('deleted in another tab');
  await other.page.goto(url);
  await expect(other.page.getByRole('alert')).toContainText('no such saved match');
  await game.button('Keep it').click();
  await expect(async () => {
    await other.page.reload();
    await expect(other.log).toContainText('played Three Centre', { timeout: 3000 });
  }).toPass();

  await openFile(game, 'mine.json', JSON.stringify(FACE_OFF));
  await game.button('Close').click();
  await game.button('Edit in the workshop').click();
  await game.settled();
  await deleteIn('Your own files');
  await game.button('Forest').click();
  await game.click('A1');
  await game.button('Leave it deleted').click();
  await expect(page.getByRole('link', { name: 'Resume' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Face-off/ })).toHaveCount(0);
});

test('the first save of a scenario asks the browser to keep it, and a backup is suggested days later', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime('2031-03-01T12:00');
  await page.addInitScript(() => (navigator.storage.persist = async () => ((window as any).asked = true)));
  await openFile(game, 'mine.json', JSON.stringify(FACE_OFF));
  await game.button('Close').click();
  await expect.poll(() => page.evaluate('window.asked')).toBe(true);
  await expect(game.button('Back up now')).toHaveCount(0);
  await page.clock.setFixedTime('2031-03-05T12:00');
  await game.open('/workshop');
  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Back up now').click()]);
  expect(download.suggestedFilename()).toBe('hexfield-backup-2031-03-05.zip');
  await expect(game.button('Back up now')).toHaveCount(0);
});

test('an internal error shows a way back and a way to export', async ({ game, page, errors }) => {
  await upToAttack(game);
  await page.evaluate(() => {
    (document.querySelector('.battlefield') as any).battlefield.show = () => {
      throw new Error('A test fault');
    };
  });
  await game.click('F3');
  await expect(page.getByRole('alert')).toContainText('A test fault');
  const record = JSON.parse(String(await downloaded(game, () => game.button('Export the match').click())));
  expect(record.moves.flatMap((move) => move.events).some((event) => event.kind === 'roll')).toBe(true);
  await game.button('Reload and go on').click();
  await expect(game.log).toContainText('rolled');
  expect(errors.splice(0).join()).toContain('A test fault');
});

test('one backup brings matches, scenarios and settings to another browser, and adds nothing twice', async ({
  game,
  page,
  browser,
  site,
}) => {
  await openFile(game, 'mine.json', JSON.stringify(FACE_OFF));
  await game.button('Close').click();
  await upToAttack(game);
  await game.click('F3');
  await game.button('Mute sound').click();
  const told = await lines(game);
  await page.getByRole('link', { name: 'All battles' }).click();
  const buffer = await downloaded(game, () => game.button('Back up everything').click());

  const other = new Game(await browser.newPage(), site);
  const restore = async (file: Buffer, outcome: string) => {
    await other.page
      .getByLabel('Restore a backup')
      .setInputFiles({ name: 'b.zip', mimeType: 'application/zip', buffer: file });
    await expect(other.page.getByRole('dialog')).toContainText(outcome);
    await other.button('Close').click();
  };
  await other.open('/');
  await restore(buffer.subarray(0, buffer.length >> 1), 'damaged');
  await restore(buffer, 'Added: 2. Already here: 0.');
  await restore(buffer, 'Added: 0. Already here: 2.');
  await expect(other.page.getByRole('button', { name: /^Face-off/ })).toBeVisible();
  await other.page.getByRole('link', { name: 'Resume' }).click();
  await expect.poll(() => lines(other)).toBe(told);
  await other.button('Turn sound on').click();
  await other.openChoices();
  await other.choices.first().click();
  await other.open('/');
  await restore(buffer, 'Your own settings were kept where the backup’s differ: sound.');
  const saved = other.page.getByRole('region', { name: 'Saved matches' }).getByRole('listitem');
  await expect(saved).toHaveText([/^(?!.*Copy)/, /Copy from a backup/]);
  await other.page.getByRole('link', { name: 'Resume' }).first().click();
  await expect(other.button('Mute sound')).toBeVisible();
  await other.page.close();
});

test('a date typed into a backup is used, or else reported', async ({ game, page }) => {
  const scenarios = ['2021-02-03', '03/02/2021'].map((savedAt, id) => ({ id: `${id}`, file: `${id}.json`, savedAt }));
  const index = { format: 'hexfield-backup', version: 1, matches: [], scenarios, preferences: {} };
  const files = { 'backup.json': index, '0.json': FACE_OFF, '1.json': { ...FACE_OFF, title: 'Other' } };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, it]) => [name, strToU8(JSON.stringify(it))])),
  );
  await openFile(game, 'backup.zip', Buffer.from(zip));
  await expect(game.dialog('Backup restored')).toContainText('1.json: the date "03/02/2021" was not understood');
  await game.button('Close').click();
  await expect(page.getByRole('button', { name: /^Face-off/ })).toContainText('Feb 3, 2021');
});

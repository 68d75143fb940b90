import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './fixtures';

async function randomBots(page) {
  const bots = page.getByRole('group', { name: 'Bots' }).getByRole('combobox');
  for (const side of [0, 1]) await bots.nth(side).selectOption('random');
}

async function exported(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('a comparison runs behind a live page, stops, exports, and opens a game', async ({ game, page }) => {
  await game.open('/lab/skirmish');
  await page.getByText('Optional rules in the variant').click();
  await page.getByRole('checkbox', { name: /Lone leaders/ }).check();
  await expect(page).toHaveURL(/flip=/);
  await randomBots(page);
  await page.getByRole('spinbutton', { name: 'Games' }).fill('1000000');
  await game.button('Compare them').click();

  const progress = page.getByRole('region', { name: 'Progress' });
  await expect(progress).toContainText(/Playing: [\d,]{2,} of 1,000,000/);
  await expect(progress).toContainText('random against random. People play differently.');
  await game.segment('Show', 'Attacks').click();
  await expect(page.getByRole('region', { name: 'Heat map' })).toContainText('Attacks made on each hex');
  await expect(progress).toContainText('Playing');
  await game.button('Stop').dblclick();
  await expect(progress).toContainText('Stopped');
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('rules-worker')).length).toBe(0);
  await expect(page.getByRole('region', { name: 'Difference in win rate' })).toContainText(/95% interval −.* to \+/);

  const { games, scenario } = JSON.parse(await exported(page, 'Totals (JSON)'));
  const stopped = `Stopped at ${games.toLocaleString('en')} of`;
  await expect(progress).toContainText(stopped);
  const rates = await page.getByRole('region', { name: 'Win rate', exact: true }).textContent();
  // How many games were played is chance, and a share such as 41 of 80 may be rounded either way.
  expect(Math.abs(Number(rates!.match(/Rome([\d.]+)%/)![1]) - (100 * scenario.wins.rome) / games)).toBeLessThan(0.0501);
  const rows = (await exported(page, 'Games (CSV)')).trim().split('\n');
  expect(rows).toHaveLength(1 + 2 * games);
  expect((await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa']).analyze()).violations).toEqual([]);

  const [, , , , , winner, turns] = rows[2].split(',');
  const first = page.getByRole('region', { name: 'Games' }).getByRole('row').nth(1).getByRole('button').last();
  await expect(first).toHaveText(new RegExp(`${winner} ${turns} turns`, 'i'));
  await first.click();
  await expect(page).toHaveURL(/#\/replay\//);
  await game.settled();
  const match = page.url().match(/replay\/[^?]+/)![0];
  await page.goBack();
  await first.click();
  await expect(page).toHaveURL(new RegExp(match));
  await game.settled();
  await page.goBack();
  await expect(progress).toContainText(stopped);
  await game.button('Go on').click();
  await expect(progress).toContainText('Playing');
});

test('a scenario’s dialog leads to the lab, which counts unfinished games', async ({ game, page }) => {
  await game.open('/');
  await page
    .getByRole('button', { name: /Marathon/ })
    .first()
    .click();
  await game.button('Balance lab').click();
  await expect(page).toHaveURL(/#\/lab\/marathon$/);
  await randomBots(page);
  await page.getByRole('spinbutton', { name: 'Games' }).fill('5');
  await page.getByText('More settings').click();
  await page.getByRole('spinbutton', { name: 'Turn limit' }).fill('1');
  for (const variant of ['zama', '']) {
    await page.getByLabel('Compare with').selectOption(variant);
    await expect(game.button(variant ? 'Compare them' : 'Play the games')).toBeVisible();
    await expect(page.getByRole('spinbutton', { name: 'Games' })).toHaveValue('5');
  }
  await game.button('Play the games').click();
  await expect(page.getByText('5 games played')).toBeVisible();
  await expect(page.getByText('0 drawn; 5 unfinished')).toBeVisible();
  await expect(page.getByText('No game finished.')).toBeVisible();

  await page.getByRole('region', { name: 'Games' }).getByRole('row').nth(1).getByRole('button').click();
  await game.button('What if').click();
  await expect(game.button('Play from here')).toBeVisible();
});

test('a wrong address says what is wrong', async ({ game, page }) => {
  for (const [route, cause] of [
    ['/lab/nowhere', 'no scenario called “nowhere”'],
    ['/lab/zama?variant=the-fallen-star', 'belongs to another game'],
    ['/lab/zama?flip=flying', 'no optional rule called “flying”'],
  ]) {
    await game.open(route);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('a number is swept, and its evenest value applied to a copy', async ({ game, page }) => {
  await game.open('/lab/skirmish');
  await randomBots(page);
  await game.button('What makes it even?').click();
  await page.getByLabel('Number to change').last().selectOption({ label: 'Carthage · Banners' });
  await page.getByLabel('Values to try (now 3)').fill('0, 3');
  await game.button('Try the values').click();
  await expect(page.getByRole('alert').filter({ hasText: '0 cannot be played' })).toBeVisible();
  // Rome needs three banners, so one is far too few to ask of Carthage.
  await page.getByLabel('Values to try (now 3)').fill('1, 3');
  await game.button('Try the values').click();
  await expect(page.getByRole('region', { name: 'The values' })).toContainText('3 on fresh seeds, in 400 games', {
    timeout: 60_000,
  });
  await game.button('Apply 3 to a copy').click();
  await expect(page.getByRole('heading', { name: 'Skirmish at the ford (Carthage · Banners: 3)' })).toBeVisible();

  await game.button('Does moving first matter?').click();
  await expect(page.getByRole('region', { name: 'Does moving first matter?' })).toContainText('95% interval');
});

test('it says what each unit is worth, and whether the battle is a good game', async ({ game, page }) => {
  await game.open('/lab/skirmish');
  await page.getByLabel('Games', { exact: true }).fill('10');
  await game.button('What is each unit worth?').click();
  await expect(page.getByRole('region', { name: 'Rome' })).toContainText(/Leader at E5 \(costs \d+\).*95% interval/);
  await game.button('Is it a good game?').click();
  await expect(page.getByText('10 games played')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole('region', { name: 'Is it a good game?' })).toContainText(
    'The winner leads for good after',
  );
  await expect(page.getByRole('region', { name: 'What never matters' })).toContainText('never entered or attacked');
});

import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';
import { test as byLink } from './friends';

test('a quick battle is made, bought, deployed, shared and played on a phone', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open('/quick');
  await page.getByLabel('Have a code?').fill('napoleonic-small-farmlands-7');
  await game.button('Open').click();
  await expect(page.getByRole('alert')).toContainText('Did you mean "farmland"?');
  await game.segment('Game', 'Napoleonic').click();
  await game.segment('Country', 'Farmland').click();
  // This seed gives South the first move.
  await page.getByLabel('Seed').fill('7');
  await expect(page).toHaveURL(/#\/quick\/napoleonic-small-farmland-7$/);

  await game.button('Armies').click();
  await game.button('Start empty').click();
  await game.button('One more: Guard').click();
  await expect(page.getByText('South needs someone to command it.')).toBeVisible();
  await expect(game.button('To battle')).toBeDisabled();
  await game.button('One more: General').click();
  await expect(page.getByText('13 of 42 points')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);

  await game.button('Deploy').click();
  const posts = page.getByRole('combobox').locator('option:checked');
  await game.click(await posts.last().innerText(), 'E4');
  await expect(page.getByText('That hex is outside the zone of South.')).toBeVisible();
  await game.click('H7');
  await expect(posts).toHaveText(['H7', 'H7']);

  await game.button('Share').click();
  const code = await page.getByLabel('Code', { exact: true }).inputValue();
  const link = await page.getByLabel('Link').inputValue();
  expect(link.endsWith(`#/quick/${code}`)).toBe(true);
  await page.goto(link);
  await game.button('Edit in the workshop').click();
  await expect(page).toHaveURL(/#\/workshop\//);
  await expect(game.tab('Rules')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('The crossroads at');
  await page.goBack();

  await game.button('To battle').click();
  await game.button('Begin the battle').click();
  await expect(game.answer('End turn')).toBeVisible();
  await game.click('H7', 'H6');
  await page.locator('[data-part=field]').getByRole('button', { name: 'Face north', exact: true }).click();
  await game.answer('Stay behind').click();
  await expect(page.getByRole('log', { includeHidden: true })).toContainText('Guard advanced from H7 to H6');
});

// In both, the seed lists North first.
test('the first screen leads to a quick battle against the computer', async ({ game, page }) => {
  await game.open('/');
  await page.getByRole('link', { name: 'Make a quick battle' }).click();
  await game.segment('Size', 'Medium').click();
  await game.segment('Country', 'Hills').click();
  await page.getByLabel('Seed').fill('3');
  await game.button('Armies').click();
  await game.segment('Ready armies', 'Elephant host').click();
  await page.reload();
  await expect(page.getByText('against Elephant host')).toBeVisible();

  await game.button('To battle').click();
  await game.dialog('The heights of').getByRole('combobox', { name: /North/ }).selectOption('easy');
  await game.button('Begin the battle').click();
  await expect(game.log).toContainText('North played', { timeout: 60_000 });
  await expect(game.hand.locator('[data-card]')).toHaveCount(5);
});

byLink('a quick battle is played by link, with its maker as South', async ({ friend }) => {
  const [host, guest] = [await friend(), await friend()];
  await host.open('/quick/ancients-small-river-3');
  await host.press(host.button('To battle'));
  await host.press(host.segment('Play', 'A friend, by link'));
  await host.press(host.button('Make the invitation'));
  await guest.join(await host.linkCalled('Invitation'), 'Guest');
  await guest.openChoices();
  await guest.press(guest.choices.first());
  await expect(host.log).toContainText('North played');
});

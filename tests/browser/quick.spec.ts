import { expect, test } from './fixtures';

test('a quick battle is made, bought, deployed, shared and played on a phone', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open('/quick');
  await game.segment('Game', 'Medieval').click();
  await game.segment('Country', 'Downs').click();
  await page.getByLabel('Seed').fill('7');
  await expect(page).toHaveURL(/#\/quick\/medieval-small-downs-7$/);

  // With one man a side, whoever wins the initiative has only him to move.
  await game.button('Armies').click();
  for (const side of ['North', 'South']) {
    await game.segment('Side', side).click();
    await game.button('Start empty').click();
    await expect(page.getByText(`${side} has no troops yet.`)).toBeVisible();
    await expect(game.button('To battle')).toBeDisabled();
    await game.button('One more: Spearman').click();
    await expect(page.getByText('3 of 30 points')).toBeVisible();
  }

  await game.button('Deploy').click();
  const post = page.getByLabel('Spearman, piece 1: hex').locator('option:checked');
  await game.click(await post.innerText(), 'G6');
  await expect(page.getByText('That hex is outside the zone of South.')).toBeVisible();
  await game.click('I11');
  await expect(post).toHaveText('I11');

  await game.button('Share').click();
  const code = await page.getByLabel('Code', { exact: true }).inputValue();
  const link = await page.getByLabel('Link').inputValue();
  expect(link.endsWith(`#/quick/${code}`)).toBe(true);
  await page.goto(link);
  await game.button('Edit in the workshop').click();
  await expect(page).toHaveURL(/#\/workshop\//);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(' down');
  await page.goBack();

  await game.button('To battle').click();
  await game.button('Begin the battle').click();
  await expect(game.prompt).toBeVisible();
  await page.screenshot({ path: '/tmp/quick-shots/play.png' });
  console.log(await page.locator('body').ariaSnapshot());
});

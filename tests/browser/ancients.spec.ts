import { playUntil } from './ancients-player';
import { expect, test } from './fixtures';

test('two players finish the skirmish by clicking cards and hexes', async ({ game, page }) => {
  await game.open('/play/skirmish?seed=7');
  await game.takeDevice();
  await game.openChoices();
  const made = await playUntil(game, async () => (await game.prompt.innerText()).includes('may battle back'));

  // A reload in mid-combat finds the same decision, with the same dice in the log.
  const [asked, told] = [await game.prompt.innerText(), await game.log.innerText()];
  await page.reload();
  await expect(game.prompt).toHaveText(asked, { useInnerText: true });
  expect(await game.log.innerText()).toBe(told);
  await game.openChoices();

  made.push(...(await playUntil(game, () => game.dialog('Battle over').isVisible())));
  expect(made).toContain('hand-over');
  expect(made).toContain('Evade');
  expect(made.some((label) => label.startsWith('Battle back'))).toBe(true);
  const result = game.dialog('Battle over');
  await expect(result).toContainText(/Victory for (Rome|Carthage)/);
  await expect(result.getByRole('row', { name: /^Banners/ })).toContainText('3');
  await expect(result.getByRole('row', { name: /^Hits expected/ })).toBeVisible();

  await result.getByRole('button', { name: 'Rematch, sides swapped' }).click();
  await expect(game.dialog('Pass the device')).toContainText('Player 2 (Rome)');
});

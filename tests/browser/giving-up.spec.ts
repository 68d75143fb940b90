import { expect, test } from './fixtures';

test('two players agree a draw, after one has been declined', async ({ game }) => {
  await game.open('/play/hussars-and-dragoons?seed=1&hands=open');
  for (const answer of ['Play on', 'Accept the draw']) {
    await game.press(game.button('Match and settings'));
    await game.press(game.button('Offer a draw'));
    await game.press(game.dialog('A draw is offered').getByRole('button', { name: answer }));
    await expect(game.dialog('A draw is offered')).toBeHidden();
  }
  await expect(game.dialog('Battle over')).toContainText('Both sides agreed to a draw.');
});

test('resigning is asked twice, and stands after a reload', async ({ game, page }) => {
  await game.open('/play/skirmish?players=person,easy');
  await game.press(game.button('Match and settings'));
  await game.press(game.button('Resign'));
  await expect(game.dialog('Battle over')).toBeHidden();
  await game.press(game.button('Yes, resign'));
  await expect(game.dialog('Battle over')).toContainText('resigned.');
  await page.reload();
  await expect(game.dialog('Battle over')).toContainText('resigned.');
});

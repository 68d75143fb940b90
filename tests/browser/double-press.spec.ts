import type { Locator } from 'playwright/test';
import { expect, test, type Game } from './fixtures';
import { upToAttack } from './positions';

type Point = { x: number; y: number };

const GESTURES = {
  click: (game: Game, { x, y }: Point) => game.page.mouse.dblclick(x, y),
  tap: (game: Game, at: Point) => game.doubleTap(at),
};

/** Near the right end, where the prompt bar's next button will be too. */
async function spotOn(control: Locator): Promise<Point> {
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width - 12, y: y + height / 2 };
}

test.use({ hasTouch: true });

for (const [name, twice] of Object.entries(GESTURES)) {
  test(`a double ${name} is one press on a card, a target and an answer, and two on a step`, async ({ game, page }) => {
    const press = async (control: Locator) => twice(game, await spotOn(control));
    await game.open('/play/skirmish?seed=7&hands=open');
    const card = game.hand.getByRole('button', { name: /^Three Centre/ }).first();
    await press(card);
    await expect(card).toHaveAttribute('aria-pressed', 'true');
    await card.click();
    await game.click('E5');
    await press(game.answer('Done ordering'));
    await game.answer('Done ordering anyway').click();
    await game.click('E5', 'E4', 'E4');
    await twice(game, await game.locate('F3'));
    await expect(game.answer('Roll 5 dice')).toBeVisible();
    await expect(game.log).not.toContainText('rolled');

    // Back past the move and the end of ordering.
    await press(game.button('Undo'));
    await expect(game.answer('Done ordering')).toBeVisible();

    await upToAttack(game, 'hidden');
    await game.openChoices();
    await press(game.choices.filter({ hasText: /^Attack/ }).first());
    await expect(game.answer('Stand')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(game.log).not.toContainText('rolled');
  });
}

test('a double click begins one match, from the library and from the workshop', async ({ game, page }) => {
  await game.open('/');
  await page.getByRole('button', { name: /^Skirmish at the ford/ }).click();
  await game.button('Begin the battle').dblclick();
  await game.settled();
  await game.open('/workshop/skirmish');
  await game.button('Play').dblclick();
  await expect(game.prompt).toBeVisible();
  await game.open('/');
  await expect(page.locator('a[href^="#/match/"]')).toHaveCount(2);
});

test('the second half of a double click chooses no tab and no radio button', async ({ game, page }) => {
  const secondHalf = async (control: Locator) => {
    await control.waitFor();
    await page.getByRole('heading').first().click({ force: true });
    await control.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await game.open('/workshop/skirmish');
  await secondHalf(game.tab('Map'));
  await expect(game.tab('Terrain')).toHaveAttribute('aria-selected', 'true');
  await game.tab('Map').dblclick();
  await expect(game.tab('Map')).toHaveAttribute('aria-selected', 'true');

  await game.open('/rules/ancients');
  await secondHalf(page.getByRole('radiogroup').getByText('Reference'));
  await expect(page.getByRole('radio', { name: 'Rule book' })).toBeChecked();
});

test('a held key previews a card, and does not play it', async ({ game, page }) => {
  await game.open('/play/skirmish?seed=7&hands=open');
  const card = game.hand.getByRole('button', { name: /^Three Centre/ }).first();
  await card.focus();
  for (const _ of [1, 2, 3]) await page.keyboard.down('Enter');
  await expect(card).toHaveAttribute('aria-pressed', 'true');
});

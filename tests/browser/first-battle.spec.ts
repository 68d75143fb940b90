import { expect, test } from './fixtures';
import { FACE_OFF, openFile, playCard, upToAttack } from './positions';

test('a move can be undone, and a refused click says why', async ({ game }) => {
  await game.open('/play/skirmish?seed=7&hands=open');
  await game.click('E5');
  await expect(game.remark).toContainText('Play a card first');
  await playCard(game, /^Three Centre/);
  await game.click('F3');
  await expect(game.remark).toContainText('belongs to Carthage');
  await game.click('D5', 'F5', 'F6');
  await game.click('D5', 'A3');
  await expect(game.remark).toContainText('Too far');
  await game.click('D4');
  await expect(game.log).toContainText('moved from D5 to D4');
  await game.button('Undo').click();
  await expect(game.log).not.toContainText('moved from D5');
});

test('a target shows dice, reasons and odds; a second click rolls, and the roll cannot be undone', async ({
  game,
  page,
}) => {
  await upToAttack(game);
  const forecast = page.getByRole('region', { name: 'Forecast' });
  // A2.1, A7.2: five dice that hit on medium, swords or a helmet take all four blocks 6 times in 32.
  await expect(forecast).toContainText('5 dice in attack');
  await expect(forecast).toContainText(/Medium infantry F3 97% takes losses(19|2\d)% destroyed/);
  await expect(game.log).not.toContainText('rolled');

  await game.click('F3');
  await expect(page.getByRole('region', { name: 'Dice tray' }).locator('[data-part=die] small').first()).toHaveText(
    /hit|miss|retreat/,
  );
  await game.button('Undo').click();
  await expect(game.remark).toContainText('cannot be taken back');
  await game.log.getByRole('button', { name: /5 dice in attack/ }).click();
  await expect(game.log).toContainText("A unit's type gives its class");
});

test('hidden hands leave the page before the hand-over, and no double click or reload shows one', async ({
  game,
  page,
}) => {
  const faces = page.locator('[data-card]');
  await game.open('/play/skirmish?seed=7');
  await expect(game.dialog('Pass the device')).toBeVisible();
  await expect(faces).toHaveCount(0);
  await game.takeDevice();
  await expect(faces).toHaveCount(4);
  await page.reload();
  await expect(game.dialog('Pass the device')).toBeVisible();
  expect(await page.content()).not.toMatch(/Three Centre|three-centre|Volleys/);

  await game.takeDevice();
  await playCard(game, /^Three Centre/);
  await expect(faces).toHaveCount(1);
  await game.answer('Done ordering').click();
  await game.answer('Done ordering anyway').click();
  // The hand-over's own button is next under the key.
  await game.answer('End turn').focus();
  for (const _ of [1, 2, 3]) await page.keyboard.down('Enter');
  await expect(game.button(/^I am Carthage/)).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(game.dialog('Pass the device')).toContainText('Rome played Three Centre');
  expect(await page.content()).not.toMatch(/Volleys|volleys|Lead Right/);

  // Play can stop here, with neither hand shown.
  await game.dialog('Pass the device').getByRole('button', { name: 'Match and settings' }).click();
  await expect(
    game
      .dialog('Match and settings')
      .getByRole('button', { name: /^Export/ })
      .first(),
  ).toBeVisible();
  await expect(faces).toHaveCount(0);
  await page.keyboard.press('Escape');
  await game.dialog('Pass the device').getByRole('link', { name: 'All battles' }).click();
  await page.locator('a[href^="#/match/"]').click();
  await game.takeDevice();
  await expect(game.remark).toContainText('will not change your luck');
});

test('a defender is asked by name with no hand-over, and may look at their hand in private', async ({ game, page }) => {
  await upToAttack(game, 'hidden');
  await game.click('F3');
  await game.openChoices();
  await expect(game.prompt).toContainText('Carthage');
  await expect(game.choices).toHaveText(['Stand', 'Look at my hand']);
  await game.choices.last().click();
  await game.takeDevice();
  await expect(game.hand).toContainText('Volleys');
  await game.button('Hide my hand').click();
  expect(await page.content()).not.toContain('Volleys');
  await game.button('Hint').click();
  await expect(game.remark).toContainText('Look at your hand first');
  await game.choices.last().click();
  await expect(game.dialog('Pass the device')).toBeVisible();
});

test('Choices shows odds on focus and warnings beside their buttons, and takes one press', async ({ game, page }) => {
  await upToAttack(game);
  await page.keyboard.press('Escape');
  await game.openChoices();
  const [attack, end] = [/^Attack.*F3/, /^End turn/].map((hasText) => game.choices.filter({ hasText }));
  await expect(end!).toHaveAccessibleDescription(/Heavy infantry/);
  await end!.focus();
  await expect(page.getByRole('region', { name: 'Forecast' })).toBeHidden();
  const before = await attack!.boundingBox();
  await attack!.focus();
  await expect(page.getByRole('region', { name: 'Forecast' })).toContainText('97% takes losses');
  expect(await attack!.boundingBox(), 'the odds leave the button where it was').toEqual(before);
  await page.keyboard.press('Enter');
  await expect(game.log).toContainText('rolled');
});

test('a double click on the attack does not answer for the defender', async ({ game }) => {
  await upToAttack(game, 'hidden');
  const { width, height } = (await game.answer('Roll 5 dice').boundingBox())!;
  await game.answer('Roll 5 dice').dblclick({ position: { x: width - 10, y: height / 2 } });
  await expect(game.answer('Stand')).toBeVisible();
  await expect(game.log).not.toContainText('rolled');
});

test('a unit with no target still says why a shot is blocked', async ({ game }) => {
  await game.open('/play/skirmish?seed=7&hands=open');
  await playCard(game, /^Three Centre/);
  await game.click('C6');
  for (const name of ['Done ordering', 'Done ordering anyway', 'Done moving']) await game.answer(name).click();
  await game.click('C6', 'C3');
  await expect(game.remark).toContainText('Sight is blocked by C5');
});

test('standing orders answer routine questions', async ({ game }) => {
  await upToAttack(game, 'hidden');
  await game.button('Match and settings').click();
  const orders = game.page.getByRole('group', { name: 'Carthage' });
  await orders.getByRole('button', { name: 'Answer them all for me' }).click();
  await expect(orders.getByRole('radiogroup', { name: 'Retreat' }).getByLabel('By the safest path')).toBeChecked();
  await orders.getByRole('button', { name: 'Ask me every time' }).click();
  await expect(orders.getByRole('radiogroup', { name: 'Retreat' }).getByLabel('Ask')).toBeChecked();
  await orders.getByRole('radiogroup', { name: 'Evade when attacked' }).getByText('Never').click();
  await game.button('Close').click();
  await game.click('F3');
  await expect(game.log).toContainText('Heavy infantry at E4 rolled');
});

test('a player’s own scenario opens as typed, and its text stays text', async ({ game, page }) => {
  const typed = JSON.stringify({ ...FACE_OFF, title: '<img src=x> & co' }).replace('heavy-infantry', 'Heavy Infantry');
  await openFile(game, 'mine.json', `\ufeff// Mine\r\n${typed}`);
  await game.button('Begin the battle').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<img src=x> & co');

  await openFile(game, 'bad.json', JSON.stringify(FACE_OFF).replace('archers', 'archrs').replace('E5', 'Z9'));
  await expect(game.dialog('This file cannot be opened')).toContainText(/Did you mean "archers"[^]*Z9 is off the map/);
  await game.button('Close').click();
  await expect(page.getByRole('button', { name: /^<img src=x> & co/ })).toBeVisible();
});

test('an address that leads nowhere says so, and offers the way back', async ({ game, page }) => {
  for (const [route, cause] of [
    ['/play/waterloo-bridge', 'no scenario called “waterloo-bridge”'],
    ['/play/skirmish?seed=seven', 'whole number'],
    ['/match/gone', 'no such saved match'],
    ['/link/abc', 'cut short'],
    ['/%E0%A4%A/x', 'no page'],
  ]) {
    await game.open(route!);
    await expect(page.getByRole('alert')).toContainText(cause!);
  }
  await page.getByRole('link', { name: 'All battles' }).click();
  await expect(page.getByRole('heading', { name: 'Hexfield' })).toBeVisible();
});

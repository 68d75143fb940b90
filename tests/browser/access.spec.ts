import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Game } from './fixtures';
import { upToAttack } from './positions';

async function expectNoSeriousFinding({ page }: Game, screen: string) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const found = serious.flatMap(({ id, nodes }) => nodes.slice(0, 4).map(({ html }) => `${id}: ${html.slice(0, 140)}`));
  expect.soft(found, screen).toEqual([]);
}

test('a turn by keyboard alone: the hex cursor, the focus that follows the game, and the position as text', async ({
  game,
  page,
}) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const said = page.locator('[data-part=field] > [aria-live]');
  await game.open('/play/skirmish?seed=7');
  await game.settled();
  await expect(page.getByRole('button', { name: /^I am Rome/ })).toBeFocused();
  await keys('Enter');
  await expect(game.hand.getByRole('button').first()).toBeFocused();
  await keys('Tab', 'Tab', 'Tab', 'Enter', 'Enter');
  await expect(said).toHaveText('D5, Open ground. Medium infantry, Rome, strength 4 of 4. Can be picked.');

  await keys('Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'Escape', 'n', 'n', 'Enter');
  await expect(game.prompt).toContainText('Move your');
  await keys('ArrowUp', 'Enter', 'ArrowUp');
  await expect(said).toContainText('F4, Open ground. Can move here, with a target in reach.');
  await keys('Enter', 'p');
  await expect(game.dialog('Position as text')).toContainText('F4: Medium infantry, Rome, strength 4 of 4, Ordered');
  await keys('Escape', '?');
  await expect(game.dialog('Help')).toContainText('Move the hex cursor');
  await keys('Escape', 'c');
  await expect(game.choices.first()).toBeFocused();
});

test('tips lead a newcomer to the first combat, once, and can be skipped', async ({ game, page }) => {
  const tip = page.getByRole('region', { name: 'Tip' });
  await upToAttack(game);
  await expect(tip).toContainText('Pick the target again to roll');
  await game.click('F3');
  await game.open('/play/skirmish?seed=8&hands=open');
  await expect(game.log).not.toContainText('rolled');
  await expect(tip).toHaveCount(0);

  await game.button('Match and settings').click();
  await page.getByLabel('Show tips for newcomers').uncheck();
  await page.getByLabel('Show tips for newcomers').check();
  await game.button('Close').click();
  await expect(tip).toContainText('Welcome');
  await game.button('Skip the tips').click();
  await expect(tip).toHaveCount(0);
});

test('a combat makes a sound, unless muted; the mute is remembered', async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { sounds: 0 });
    AudioScheduledSourceNode.prototype.stop = () => (window as any).sounds++;
  });
  const fight = async () => {
    await upToAttack(game);
    await game.click('F3');
    await expect(game.log).toContainText('rolled');
    return page.evaluate('sounds');
  };
  expect(await fight()).toBeGreaterThan(0);
  await game.button('Mute sound').click();
  await page.reload();
  expect(await fight()).toBe(0);
});

test('the rule book is searched, and opens at a piece or a rule', async ({ game, page }) => {
  await game.open('/play/skirmish?seed=7&hands=open');
  await game.click('F2');
  await page.getByRole('link', { name: 'Reference' }).click();
  await expect(page.locator('[data-sought]')).toContainText('Elephants');
  await expectNoSeriousFinding(game, 'unit reference');
  await page.getByRole('searchbox').fill('RAMPAGE  elephant');
  await page.locator('[data-part=found]').getByRole('link', { name: 'A10.5' }).click();
  await expect(page.locator('li[data-sought]')).toContainText('A10.5');
  await expect(page.locator('li[data-sought]')).toBeInViewport();
  await expectNoSeriousFinding(game, 'rule book');
});

test('no serious axe finding in the library, in play or in the studio', async ({ game, page }) => {
  await upToAttack(game, 'hidden');
  await game.openChoices();
  await expectNoSeriousFinding(game, 'forecast');
  await game.click('F3');
  await game.answer('Stand').click();
  await game.button('Match and settings').click();
  await expectNoSeriousFinding(game, 'menu');
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await game.button('Next combat').click();
  await expectNoSeriousFinding(game, 'studio');
  await game.open('/');
  await expect(page.getByRole('region', { name: 'Medieval' })).toBeVisible();
  await expectNoSeriousFinding(game, 'library');
  await page.getByRole('button', { name: /^Marathon/ }).click();
  await expectNoSeriousFinding(game, 'new match');
  await game.open('/calculator');
  await expect(page.getByRole('region', { name: 'Odds' })).toBeVisible();
  await expectNoSeriousFinding(game, 'calculator');
});

for (const ruleset of ['starfall', 'napoleonic', 'medieval']) {
  test(`no serious axe finding in ${ruleset}`, async ({ game, page }) => {
    await game.open(`/example/${ruleset}`);
    await game.button('Next combat').click();
    await expectNoSeriousFinding(game, 'studio');
    await game.button('What if').click();
    await game.button('Play from here').click();
    await expect(game.prompt).toContainText('What if');
    await expectNoSeriousFinding(game, 'play');
    await game.open(`/rules/${ruleset}?piece=`);
    await expect(page.getByRole('heading', { name: 'Pieces' })).toBeVisible();
    await expectNoSeriousFinding(game, 'unit reference');
  });
}

test('the keyboard works tabs, and shows the name of a tool', async ({ game, page }) => {
  await game.open('/workshop/skirmish');
  await game.tab('Terrain').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tabpanel', { name: 'Pieces' })).toContainText('Warriors');

  await game.button('Zoom in').focus();
  await expect(page.getByRole('tooltip')).toHaveText('Zoom in');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

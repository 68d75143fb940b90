import { expect, test, type Game } from './fixtures';

const BRITISH_GENERAL = 11;

const arrow = (game: Game, name: string) =>
  game.page.locator('[data-part=field]').getByRole('button', { name, exact: true });
const generals = (game: Game) => game.page.getByRole('region', { name: 'Generals' });

async function ceaseFire(game: Game) {
  await expect(game.answer(/^(Cease fire|End turn)$/)).toBeVisible();
  if (await game.answer('Cease fire').isVisible()) await game.answer('Cease fire').click();
}

async function endTurn(game: Game) {
  await ceaseFire(game);
  await game.answer('End turn').click();
  if (await game.answer(/anyway/).isVisible()) await game.answer(/anyway/).click();
}

test('a general evades off the table, gives an order from there, and returns', async ({ game, page }) => {
  await game.open('/play/hussars-and-dragoons?seed=7');

  // Unit, target, the hex to strike from, and an arrow. Nothing is rolled until the arrow's second click.
  await game.click('G4', 'I4', 'H4');
  await arrow(game, 'Charge via H4, facing south-east').click();
  await expect(page.locator('[data-part=forecast]')).toContainText('must evade off the table by J4');
  await expect(page.locator('[data-part=forecast]')).toContainText(/British general\D*4\s*100% forced back/);
  await expect(game.log).not.toContainText('charged');
  await arrow(game, 'Charge via H4, facing south-east').click();
  await expect(game.log).toContainText('British general left the table at J4');

  await game.settled();
  const post = await game.locate('J4', BRITISH_GENERAL);
  expect(post.x).toBeGreaterThan((await game.locate('J4')).x + 100);
  await page.mouse.click(post.x, post.y);
  await expect(page.getByRole('region', { name: 'Details' }).getByRole('article').first()).toContainText(
    'Off the table, 2 hexes beyond J4',
  );
  await expect(game.remark).not.toContainText('Choose one of your own');

  await endTurn(game);
  await ceaseFire(game);
  await expect(generals(game)).toContainText(/British general\s*Off the table/);
  await game.click('J6', 'H6');
  await arrow(game, 'Face north-west').click();
  await expect(game.log).toContainText('spent 2 PIPs on German hussars at J6 (4 hexes from his place off the table)');
  await expect(game.log).toContainText('German hussars advanced from J6 to H6, facing north-west');

  await endTurn(game);
  await expect(game.log).toContainText('British general could not return yet');
  await endTurn(game);
  await endTurn(game);
  await expect(game.prompt).toContainText('may come back onto the table');
  await game.click('H6');
  await expect(game.remark).toContainText('He returns on the edge');
  await game.click('J6');
  await expect(game.log).toContainText('British general returned to the table at J6');

  for (let turn = 5; turn <= 12; turn++) await endTurn(game);
  await expect(game.dialog('Battle over')).toBeVisible();
});

test('the annotated replay shows the starred cell, and can be played on from there', async ({ game, page }) => {
  await game.open('/example/napoleonic');
  await page
    .getByRole('button', { name: /The starred cell/ })
    .first()
    .click();
  await expect(page.getByRole('table', { name: 'Melee table' }).locator('td[aria-current]')).toHaveText(['6*', '5*']);

  await game.button('What if').click();
  await page.getByRole('radiogroup').getByText('New', { exact: true }).click();
  await game.button('Play from here').click();
  await expect(game.prompt).toContainText('What if');
  await game.answer('Stay behind').click();
  await expect(game.log).toContainText('Cuirassiers struck from G4');
  await expect(game.log).not.toContainText('French general went with Cuirassiers');
});

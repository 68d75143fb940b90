import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, type Game } from './fixtures';
import { downloaded, openFile, playCard } from './positions';

const frozen = (name: string) => readFileSync(new URL(`../fixtures/version-2/${name}`, import.meta.url));
const link = (game: Game, name: string | RegExp) => game.page.getByRole('link', { name });
const region = (game: Game, name: string) => game.page.getByRole('region', { name, exact: true });

/** A hundred dice destroy the unit, and one banner wins. */
async function winAtTheFord(game: Game) {
  await playCard(game, /^Three Centre/);
  await game.click('E4');
  await game.answer('Done moving').click();
  await game.click('E4', 'E3', 'E3');
}

async function resign(game: Game) {
  for (const name of ['Match and settings', /^Resign( as Rome)?$/, 'Yes, resign']) await game.button(name).click();
}

test('a campaign is played through a branch, a reload, a second tab and a backup', async ({ game, page, context }) => {
  await openFile(game, 'border.json', frozen('ancients.campaign.json'));
  await game.button('Begin the campaign').click();
  await expect(region(game, 'The ford')).toContainText('They are met at the ford.');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole('button', { name: 'Begin the battle' })).toBeVisible();
  await game.button('Begin the battle').click();
  await expect(other.getByRole('link', { name: 'Resume the battle' })).toBeVisible();

  await winAtTheFord(game);
  await link(game, 'On with the campaign').click();
  await expect(other.getByRole('region', { name: 'The hill' })).toBeVisible();
  await page.reload();
  await expect(page.getByText('The Gauls fall back on their hill.').first()).toBeVisible();
  await expect(region(game, 'Total score')).toHaveText(/Rome\s+1\s*Gauls Computer, easy 0/);
  // Half of the four blocks lost are made good.
  await expect(region(game, 'What earlier battles have cost')).toContainText('Auxilia −2');
  await expect(page.getByRole('listitem').filter({ hasText: 'Not fought' })).toContainText('Skirmish at the ford');

  await other.getByRole('link', { name: 'All battles' }).click();
  const backup = await downloaded({ page: other } as Game, () =>
    other.getByRole('button', { name: 'Back up everything' }).click(),
  );
  await other.getByRole('region', { name: 'Campaigns' }).getByRole('button', { name: 'Delete' }).first().click();
  await other.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('has been deleted in another tab')).toBeVisible();
  await game.button('Keep it').click();
  await expect(other.getByRole('link', { name: 'Continue' })).toBeVisible();
  await other.close();

  await game.button('Begin the battle').click();
  await resign(game);
  await link(game, 'See how it ends').click();
  await expect(region(game, 'The campaign is over')).toContainText('A drawOn total score, 1 to 1.');

  // The backup's game has been overtaken, so it comes back beside the finished one.
  await link(game, 'All battles').click();
  await page
    .getByLabel('Restore a backup')
    .setInputFiles({ name: 'b.zip', mimeType: 'application/zip', buffer: backup });
  await expect(game.dialog('Backup restored')).toContainText('Added: 1. Already here: 2.');
  await game.button('Close').click();
  await expect(region(game, 'Campaigns').getByRole('listitem')).toHaveText([/A draw/, /Battle 2.*Copy from a backup/]);
});

test('a backup of version 2 brings back a campaign, its progress and what was won', async ({ game, page }) => {
  await game.open('/');
  const file = { name: 'b.zip', mimeType: 'application/zip', buffer: frozen('campaigns.backup.zip') };
  await page.getByLabel('Restore a backup').setInputFiles(file);
  await expect(game.dialog('Backup restored')).toContainText('Added: 3.');
  await game.button('Close').click();
  await expect(link(game, /^A border war/)).toBeVisible();
  const again = await downloaded(game, () => game.button('Back up everything').click());
  expect(JSON.parse(strFromU8(unzipSync(again)['backup.json'])).wins).toMatchObject([
    { title: 'The ford', side: 'Rome', level: 'easy' },
  ]);
  await link(game, 'Continue').click();
  await expect(region(game, 'The hill')).toContainText('Auxilia −2');
  await link(game, 'Replay').click();
  await expect(page.getByRole('heading', { name: /The ford/ })).toBeVisible();
});

test('two legs swap the sides, and a victory is shown and leads to the next battle', async ({ game, page }) => {
  const { battles, ruleset } = JSON.parse(String(frozen('ancients.campaign.json')));
  await openFile(
    game,
    'ford.json',
    JSON.stringify({ format: 'hexfield-scenario', version: 1, ruleset, ...battles[0].scenario }),
  );
  await page.getByLabel('Who plays Gauls').selectOption('medium');
  await game.button('Begin the battle').click();
  await winAtTheFord(game);
  await game.button('Next battle: Skirmish at the ford').click();
  await expect(page).toHaveTitle(/Skirmish at the ford/);

  await game.open('/');
  await page.getByRole('img', { name: 'Won as Rome against the computer: medium' }).click();
  await page.getByLabel(/^Two legs/).check();
  await game.segment('Hands', 'Open').click();
  await game.button('Begin the battle').click();
  await resign(game);
  await expect(game.dialog('Battle over')).toContainText('Victory for Player 2 (Gauls)');
  await expect(game.dialog('Battle over')).toContainText('this counts as Player 1 0, Player 2 1.');
  await expect(game.button('Rematch, sides swapped')).toBeHidden();
  await link(game, 'On to the second leg').click();
  await game.button('Begin the battle').click();
  await resign(game);
  await expect(game.dialog('Battle over')).toContainText('Victory for Player 1 (Gauls)');
  await link(game, 'See how it ends').click();
  await expect(region(game, 'The campaign is over')).toContainText('On total score, 1 to 1.');
});

test('the workshop makes a campaign, keeps it and exports it', async ({ game, page }) => {
  await game.open('/workshop');
  await link(game, 'New for Ancients').click();
  await page.getByLabel('Title', { exact: true }).fill('Mine');
  await game.button('Add a battle').click();
  const first = region(game, 'Battle 1');
  await first.getByRole('button', { name: 'Add a branch' }).click();
  await first.getByRole('button', { name: 'Add a branch' }).click();
  const otherwise = first.getByRole('group', { name: 'Branch 2' });
  await otherwise.getByRole('combobox', { name: 'Then' }).selectOption({ label: 'end, won by Carthage' });
  await first.getByRole('button', { name: 'Move later' }).click();
  await expect(region(game, 'To mend before it can be played')).toContainText('Battle 2, Branch 1');
  await expect(game.button('Play')).toBeDisabled();
  await game.button('Undo').click();
  await expect(page).toHaveURL(/campaign-workshop\/\w+$/);
  await page.reload();
  expect(JSON.parse(String(await downloaded(game, () => game.button('Export the campaign').click())))).toMatchObject({
    title: 'Mine',
    battles: [
      { scenario: 'skirmish', after: [{ winner: 'rome', next: 'battle-2' }, { victor: 'carthage' }] },
      { id: 'battle-2' },
    ],
  });
  await game.button('Play').click();
  await expect(game.button('Begin the campaign')).toBeVisible();
});

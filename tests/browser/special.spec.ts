import { readFileSync } from 'node:fs';
import { expect, test, type Game } from './fixtures';
import { FACE_OFF, openFile } from './positions';

const rules = (game: Game) => game.page.getByRole('region', { name: 'Special rules' });

test('X1.4, X3.3: a rule is chosen on the board, and a graded victory is named', async ({ game, page }) => {
  const triggers = [
    {
      id: 'charge',
      when: { chosen: true, side: 'south' },
      then: [{ unit: { dice: '+1' }, for: 'heavy-infantry' }, { objective: ['E5'] }],
    },
    { when: { after: 'charge', side: 'south', lead: 1 }, then: [{ win: 'south', grade: 'a famous day' }] },
    { when: { round: 5 }, then: [{ end: 'score' }] },
  ];
  await openFile(game, 'charge.json', JSON.stringify({ ...FACE_OFF, triggers }));
  await game.button('Begin the battle').click();
  await expect(page.locator('[data-part=heading]')).toContainText('Round 1 of 4');
  await game.click('E5');
  await expect(game.remark).toContainText('Nothing has happened yet.');
  await game.click('E5');
  await expect(page.locator('[data-part=verdict]')).toHaveText(/Victory for Rome\s*a famous day/);
  await page.keyboard.press('Escape');
  await game.click('E5');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('Objective, scored by Rome');
});

test('X6.1: without cards, a secret is shown only while its side holds the device', async ({ game, page }) => {
  const file = new URL('../../src/games/napoleonic/scenarios/crossroads.json', import.meta.url);
  const battle = JSON.parse(readFileSync(file, 'utf8'));
  const triggers = battle.sides.map(({ id }, side) => ({
    when: { round: 5 + side },
    then: [{ score: 1, side: id }],
    secret: id,
  }));
  await openFile(game, 'secrets.json', JSON.stringify({ ...battle, triggers }));
  await expect(rules(game).getByText('There is a rule that only')).toHaveCount(2);
  await game.button('Begin the battle').click();
  await game.button('My secrets').click();
  await expect(page.locator('body')).not.toContainText('As round');
  await game.takeDevice();
  await expect(rules(game)).toContainText('As round 5 begins');
  await expect(rules(game)).not.toContainText('As round 6');
  await game.button('Hide my secrets').click();
  await expect(rules(game).getByText('There is a rule that only')).toHaveCount(2);
});

test('X6.1: the replay of an unfinished match keeps its ambush out of the log’s filter and out of a draft', async ({
  game,
  page,
}) => {
  await game.open('/play/trebia?seed=9&players=easy,person');
  await game.button('Match and settings').click();
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await expect(page.getByRole('option', { name: /Hannibal/ })).toBeAttached();
  await expect(page.getByRole('option', { name: /Mago/ })).toHaveCount(0);
  await game.button('Edit this position in the workshop').click();
  await expect(page.getByText('It leaves out the rules and pieces that are still a secret.')).toBeVisible();
  await page.getByRole('tab', { name: 'Special' }).click();
  await expect(page.getByText('There is an exit at').first()).toBeVisible();
  await expect(page.locator('body')).not.toContainText('Bring on');
});

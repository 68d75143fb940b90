import { readFile } from 'node:fs/promises';
import { act, BOTS, decisionOf, loadScenario, seeded, startMatch, writeRecord } from '../../dist/lib/index.js';
import { expect, test } from './fixtures';
import { openFile, playCard } from './positions';

// The fastest pace that the preferences allow.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    if (location.protocol === 'http:') localStorage.setItem('hexfield.preferences', JSON.stringify({ speed: 8 }));
  }),
);

/** Takes one hint. It says whether the battle goes on. */
async function followHint(game) {
  const over = game.dialog('Battle over');
  await expect(game.prompt.filter({ hasNotText: '(computer)' })).toBeVisible({ timeout: 60_000 });
  if (await over.isVisible()) return false;
  await game.button('Hint').click();
  await expect(game.remark).toContainText('Hint: ', { timeout: 60_000 });
  await game.page.locator('[data-part=answers] .main').click();
  if (await game.answer(/anyway$/).isVisible()) await game.answer(/anyway$/).click();
  return true;
}

test('the first button starts a battle against the computer, with no hand-over', async ({ game, page }) => {
  await game.open('/');
  await page.getByRole('link', { name: 'Play a first battle' }).click();
  await expect(game.hand.locator('[data-card]')).toHaveCount(4);
  await expect(game.dialog('Pass the device')).toBeHidden();
  await page.getByRole('link', { name: 'All battles' }).click();
  await expect(page.getByText(/Computer, easy \(Carthage\)/)).toBeVisible();
});

test('a person finishes a battle by hints, and the computer keeps its seat in the rematch', async ({ game }) => {
  await game.open('/play/skirmish?seed=7&players=person,easy');
  while (await followHint(game)) await expect(game.hand).toContainText('Rome');
  await expect(game.dialog('Battle over')).toContainText('Victory for');
  await expect(game.log).toContainText('Carthage played');

  await game.button('Rematch, sides swapped').dblclick();
  await expect(game.log).toContainText('Rome played');
  await expect(game.hand).toContainText('Carthage');
  await game.open('/');
  await expect(game.page.locator('a[href^="#/match/"]')).toHaveCount(2);
});

test('the computer’s hand stays hidden and its moves stand, through a reload and an export', async ({ game, page }) => {
  await game.open('/play/skirmish?seed=7&players=person,easy&hands=open');
  await playCard(game, /^Three Centre/);
  await game.click('D5');
  await game.button('Undo').click();
  await expect(game.log).not.toContainText('D5');
  const shown = await page.content();

  await game.button('Match and settings').click();
  const download = page.waitForEvent('download');
  await game.button(/^Move the whole match/).click();
  const file = await readFile(await (await download).path(), 'utf8');
  const { computers, moves } = JSON.parse(file);
  expect(computers).toEqual([null, 'easy']);
  const dealt = (side) => moves[0].events.filter(({ to }) => to === `hand-${side}`).map(({ card }) => card.face);
  const secret = dealt(1).filter((face) => !dealt(0).includes(face));
  expect(secret.length).toBeGreaterThan(0);
  for (const face of dealt(0)) expect(shown).toContain(`"${face}"`);
  for (const face of secret) expect(shown).not.toContain(`"${face}"`);
  await openFile(game, 'match.json', file);
  await game.answer('Done ordering').waitFor();
  await page.reload();
  await game.answer('Done ordering').click();
  await game.answer('Done ordering anyway').click();
  await game.answer('End turn').click();
  await expect(game.log).toContainText('Carthage played');
  await expect(game.prompt).toContainText('Rome');
  const told = await game.log.innerText();
  await game.button('Undo').click();
  await expect(game.remark).toHaveAttribute('data-warning');
  expect(await game.log.innerText()).toBe(told);
});

test('two computers can be chosen, watched and paused', async ({ game, page }) => {
  await game.open('/');
  await page.getByRole('button', { name: /^Skirmish at the ford/ }).click();
  for (const side of ['Rome', 'Carthage']) await page.getByLabel(`Who plays ${side}`).selectOption('easy');
  await game.button('Begin the battle').click();
  await game.answer('Pause').click();
  await expect(game.prompt).toContainText('paused');
  await game.settled();
  const told = await game.log.innerText();
  await game.click('E5');
  await game.settled();
  expect(await game.log.innerText()).toBe(told);
  await game.answer('Play on').click();
  await expect(game.log).toContainText('Turn 3', { timeout: 60_000 });
});

test('a computer whose worker breaks says so, and play goes on', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage(message, ...rest) {
        if (message?.path?.[0] === 'learn') this.dispatchEvent(new Event('error'));
        else super.postMessage(message, ...rest);
      }
    };
  });
  await game.open('/play/skirmish?seed=7&players=easy,person');
  await expect(page.getByText('took the plainest choice')).toBeVisible();
  await expect(game.prompt).toContainText('Carthage');
});

test('an unknown kind of player is refused by name', async ({ game, page }) => {
  await game.open('/play/skirmish?players=person,genius');
  await expect(page.getByRole('alert')).toContainText('not “person,genius”');
});

test('the replay of a match against the computer has the person’s side at the bottom', async ({ game, page }) => {
  const setting = await loadScenario('skirmish');
  let match = startMatch(setting, { seed: 3, computers: ['easy', null] });
  const generator = seeded(1);
  for (let decision; (decision = decisionOf(setting, match.state));)
    match = act(match, decision.choices[generator.below(decision.choices.length)].action);
  await openFile(game, 'north.json', writeRecord(match.record));
  await expect(page.getByRole('tab', { name: 'Review' })).toBeVisible();
  const northIsBelow = () =>
    page.evaluate(() => {
      const { battlefield, grid } = document.querySelector('.battlefield') as any;
      const [north, south] = ['C1', 'C5'].map((label) => battlefield?.locate({ hex: grid.parse(label) }).y);
      return north > south;
    });
  await expect.poll(northIsBelow).toBe(true);
});

test('a lost match is reviewed, and its worst decision is tried again, with a hint that says why', async ({
  game,
  page,
}) => {
  const setting = await loadScenario('skirmish');
  let match = startMatch(setting, { seed: 3, computers: [null, 'easy'] });
  const generator = seeded(1);
  for (let decision; (decision = decisionOf(setting, match.state));) {
    const [{ side }, actions, { state }] = [decision, decision.choices.map(({ action }) => action), match];
    const seat = { setting, side, generator, view: () => structuredClone(state) };
    match = act(match, actions.length > 1 ? BOTS.get(side ? 'greedy' : 'random').choose(actions, seat) : actions[0]);
  }
  expect(match.state.board.outcome.winner).toBe(1);
  await openFile(game, 'lost.json', writeRecord(match.record));
  await page.getByRole('tab', { name: 'Review' }).click();
  const worst = page.locator('[data-part=reviewed]').first();
  await worst.getByRole('button').click({ timeout: 60_000 });
  await expect(page.locator('[data-part=chance-graph]')).toContainText('Rome to win, from here');
  await expect(worst).toContainText('Better');
  const better = (await worst.locator('p', { hasText: 'Better' }).textContent())!.replace(/^[^:]*: /, '');
  await worst.getByRole('button', { name: 'Try it again' }).click();
  await expect(game.remark).toHaveText(`The review’s better move: ${better}`);
  await expect(game.prompt).toContainText('Rome');
  await page.reload();
  await expect(game.remark).toHaveText(`The review’s better move: ${better}`);
  await game.openChoices();
  await expect(game.choices.filter({ hasText: better }).first()).toBeVisible();
  await game.button('Hint').click();
  await expect(game.remark).toContainText(/^Hint: .*, rather than “.+”\. (It|You|With|By) /, { timeout: 60_000 });
  await page.goBack();
  await expect(worst).toContainText(/^An? \w+ in turn \d+/, { timeout: 60_000 });
});

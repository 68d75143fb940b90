import { expect, Game, test } from './fixtures';
import { unlikeShare } from './pictures';
import { downloaded, openFile, upToAttack } from './positions';

const inspector = (game: Game) => game.page.getByRole('region', { name: 'Combat inspector' });
const step = (game: Game) => game.prompt.innerText();

async function replayOfOneCombat(game: Game, hands = 'open') {
  await upToAttack(game, hands);
  await game.click('F3');
  await game.log.getByRole('button', { name: /attacked/ }).click();
  await game.log.getByRole('link', { name: 'Step through it in the replay' }).click();
  await expect(inspector(game)).toContainText('Combat 1 of 1');
}

async function linkTo(game: Game, what: string) {
  await game.button('Share').click();
  const url = await game.page.getByLabel(what).inputValue();
  await game.button('Close').click();
  return url;
}

async function inCleanProfile(game: Game, url: string, check: (other: Game) => Promise<void>) {
  const other = new Game(await game.page.context().browser()!.newPage(), game.site);
  await other.page.goto(url.replace('#', '?renderer=canvas#'));
  await check(other);
  await other.page.close();
}

/** Steps forward and back by key, and gives the steps seen on the way out. */
async function thereAndBack(game: Game, count: number) {
  const seen = [await step(game)];
  while (seen.length <= count) {
    await game.page.keyboard.press('ArrowRight');
    seen.push(await step(game));
  }
  for (const expected of seen.toReversed().slice(1)) {
    await game.page.keyboard.press('ArrowLeft');
    expect(await step(game)).toBe(expected);
  }
  expect(new Set(seen).size).toBeGreaterThan(count / 2);
  return seen;
}

async function annotate(game: Game, text: string) {
  await game.button(/(Add a|Edit the) note/).click();
  await game.page.getByLabel('Note text').fill(text);
  await game.button('Save the note').click();
}

test('a what-if that begins where a unit can only stand goes straight to the dice', async ({ game, page }) => {
  await replayOfOneCombat(game);
  await game.button('What if').click();
  await page.getByLabel('From the next decision').check();
  await game.segment('Dice', 'Chosen').click();
  await game.button('Play from here').click();
  await expect(game.dialog('Choose the dice')).toBeVisible();
});

test('Ancients: step through a combat, branch with chosen dice, reload, and share the step', async ({ game, page }) => {
  await replayOfOneCombat(game);
  const seen = await thereAndBack(game, 5);
  expect(seen.join('\n')).toMatch(/attacked[^]*5 dice in attack[^]*helmets hit[^]*rolled/);
  await inspector(game)
    .getByRole('button', { name: /5 dice in attack/ })
    .click();
  await expect(inspector(game)).toContainText("A unit's type gives its class");
  await inspector(game).getByText('How likely was this outcome?').click();
  await expect(inspector(game)).toContainText(/Exactly these losses: <?\d+%/);

  await game.button('What if').click();
  await game.segment('Dice', 'Chosen').click();
  await game.button('Play from here').click();
  await expect(game.prompt).toContainText('What if: chosen dice');
  await game.click('E4', 'F3', 'F3');
  const picker = game.dialog('Choose the dice');
  for (const _ of [1, 2, 3, 4, 5])
    await picker
      .getByRole('group', { name: 'Faces' })
      .getByRole('button', { name: /^swords/ })
      .click();
  await game.button('Use these dice').click();
  await expect(game.log).toContainText('lost 4 blocks: destroyed');
  await page.getByRole('link', { name: 'Back to the replay' }).click();

  await inspector(game)
    .getByRole('button', { name: /destroyed/ })
    .click();
  await annotate(game, 'Five <swords> & luck');
  await game.tab('Branches').click();
  await page.getByLabel('Name this line').fill('All swords');
  await page.keyboard.press('Enter');
  const here = await step(game);
  await page.reload();
  await expect(game.prompt).toHaveText(here);
  await game.tab('Branches').click();
  await expect(page.getByRole('list', { name: 'Branches' }).locator('strong')).toHaveText([
    'As it was played',
    'All swords',
  ]);

  const [combat, whole] = [await linkTo(game, 'Link to this combat'), await linkTo(game, 'Link to the whole replay')];
  expect(combat.length).toBeLessThan(4000);
  for (const url of [combat, whole]) {
    await inCleanProfile(game, url, async (other) => {
      await expect(other.prompt).toHaveText(here);
      await expect(other.page.locator('[data-part=caption]')).toContainText('Five <swords> & luck');
      await expect(other.page.locator('[data-part=caption]')).toContainText('What if: chosen dice');
      await expect(inspector(other)).toContainText('Each flag causes a retreat');
    });
  }
});

test('Starfall: step through a battle, branch, reload, and share the step', async ({ game, page }) => {
  await game.open('/example/starfall');
  await game.button('Next combat').click();
  await thereAndBack(game, 6);
  await game.button('What if').click();
  await expect(page.getByLabel('Chosen')).toHaveCount(0);
  await page.getByRole('radiogroup').getByText('New', { exact: true }).click();
  await game.button('Play from here').click();
  await expect(game.prompt).toContainText('What if');
  await game.openChoices();
  for (const _ of [1, 2, 3, 4, 5, 6]) await game.choices.last().click();
  await page.getByRole('link', { name: 'Back to the replay' }).click();

  await annotate(game, 'Another way');
  const here = await step(game);
  await page.reload();
  await expect(game.prompt).toHaveText(here);
  await game.tab('Branches').click();
  await expect(page.getByRole('list', { name: 'Branches' }).getByRole('listitem').last()).toHaveAttribute(
    'aria-current',
  );
  await expect(page.getByRole('list', { name: 'Branches' }).getByRole('listitem')).toHaveCount(2);
  await inCleanProfile(game, await linkTo(game, 'Link to the whole replay'), async (other) => {
    await expect(other.prompt).toHaveText(here);
    await expect(other.page.locator('[data-part=caption]')).toContainText('Another way');
  });
});

test('a live match with hidden hands keeps its secrets in the studio', async ({ game, page }) => {
  await replayOfOneCombat(game, 'hidden');
  await expect(page.getByLabel('Whose cards are shown')).toBeDisabled();
  expect(await page.content()).not.toMatch(/Volleys|Lead Right/);
  await game.tab('Cards').click();
  expect(await page.content()).not.toMatch(/Volleys|Lead Right/);
  await game.button('What if').click();
  await expect(game.dialog('What if')).toContainText('Finish it first');
  await game.button('Close').click();
  await game.button('Share').click();
  await expect(game.dialog('Share')).toContainText('no link holds a hidden card');
  const file = String(await downloaded(game, () => game.button('Record file').click()));
  expect(JSON.parse(file)).toMatchObject({ viewer: -1, generator: [] });
  for (const luck of ['seed', 'key']) expect(JSON.parse(file)).not.toHaveProperty(luck);
  const here = await step(game);
  await inCleanProfile(game, await page.getByLabel('Link to the whole replay').inputValue(), async (other) => {
    await expect(other.prompt).toHaveText(here);
    await expect(inspector(other)).toContainText('only what a bystander had seen');
  });
  expect(String(await downloaded(game, () => game.button('Log as text').click()))).toMatch(
    /Rome drew 4 cards[^]*attacked .* \[A7\.1\]/,
  );
  const picture = await downloaded(game, () => game.button('Board as PNG').click());
  expect(picture.subarray(1, 4).toString()).toBe('PNG');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Home');
  await game.button('Share').click();
  // The ground is the same at the start, and a few pieces are not.
  const unlike = await unlikeShare(page, picture, await downloaded(game, () => game.button('Board as PNG').click()));
  expect([unlike > 0.002, unlike < 0.05]).toEqual([true, true]);
  await page.goto(page.url().replace('/replay/', '/whatif/'));
  await expect(page.getByRole('alert')).toContainText('Finish it first');
});

test('branches are named before they are deleted, which can be undone; a notice stays on its screen', async ({
  game,
  page,
}) => {
  const titles = page.getByRole('list', { name: 'Branches' }).locator('strong');
  await replayOfOneCombat(game);
  await game.button('Share').click();
  const record = JSON.parse(String(await downloaded(game, () => game.button('Record file').click())));
  const [fork, trunk] = [record.moves[1], record.moves.length];
  const grown = { ...record.moves[2], parent: trunk, luck: 'new' };
  record.moves.push({ ...fork, name: 'Trunk', luck: 'new' }, grown, { ...grown, luck: 'same', luckOf: trunk + 1 });
  await openFile(game, 'tree.json', JSON.stringify(record));
  await expect(page).toHaveURL(/#\/match\//);
  await page.goto(page.url().replace('/match/', '/replay/'));
  await game.tab('Branches').click();
  await expect(titles).toHaveText(['As it was played', 'Trunk', 'What if 2']);

  await titles.nth(2).click();
  await page.getByRole('link', { name: 'Play on' }).click();
  await game.answer('Done ordering').waitFor();
  await game.click('D5');
  await expect(page).toHaveURL(new RegExp(`line=${trunk + 1}&dice=same`));
  await page.getByRole('link', { name: 'Back to the replay' }).click();
  await game.tab('Branches').click();

  await titles.nth(1).click();
  await game.button('Delete').click();
  await expect(game.dialog('Delete it?')).toContainText(/Trunk.*grew from it: What if 2/);
  await game.dialog('Delete it?').getByRole('button', { name: 'Delete' }).click();
  await expect(titles).toHaveCount(1);
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(titles).toHaveCount(3);

  // A notice stays with the screen that it is about.
  await game.button(/^Edit this position/).click();
  await expect(page).toHaveURL(/workshop/);
  await expect(page.getByRole('alert')).toHaveCount(1);
  await game.open('/workshop/skirmish');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a replay plays as recorded after a unit’s values change, and the check finds where', async ({ game, page }) => {
  await replayOfOneCombat(game);
  const told = await inspector(game).innerText();
  await game.tab('Branches').click();
  await game.button('Check against today’s rules').click();
  await expect(page.getByRole('status')).toContainText('just as it was recorded');
  await game.button('Share').click();
  const record = JSON.parse(String(await downloaded(game, () => game.button('Record file').click())));

  // Today's heavy infantry, as the record's scenario now has it, rolls four dice.
  record.scenario.rules = { units: { 'heavy-infantry': { dice: 4 } } };
  await openFile(game, 'old.json', JSON.stringify(record));
  await expect(page).toHaveURL(/#\/match\//);
  await page.goto(page.url().replace('/match/', '/replay/'));
  await game.tab('Branches').click();
  await game.button('Check against today’s rules').click();
  await expect(page.getByRole('status')).toContainText(/Combat 1.*roll 4 dice, and the record has 5/);
  expect(await inspector(game).innerText()).toBe(told);
});

test('the annotated replay plays, filters and seeks', async ({ game, page }) => {
  await game.open('/');
  await page.getByRole('region', { name: 'Ancients' }).getByRole('link', { name: 'Annotated replay' }).click();
  await game.button('Play').click();
  await expect(game.prompt).toContainText('Turn 1');
  await game.button('Pause').click();

  await page.getByLabel('Kind of event').selectOption('dice');
  await game.button('Next step').click();
  await expect(game.prompt).toContainText(/\((hit|miss|retreat)\)/);
  await page
    .getByRole('button', { name: /^Turning point: .* took the lead/ })
    .first()
    .click();
  await expect(game.prompt).toContainText('destroyed');
  await expect(page.locator('[data-part=legend] p').last().locator('b')).toHaveText(['1', '0']);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.click({ position: { x: (await timeline.boundingBox())!.width / 2, y: 30 } });
  const [at, last] = [Number(await timeline.inputValue()), Number(await timeline.getAttribute('max'))];
  expect(Math.abs(at - last / 2)).toBeLessThan(3);
});

test('the calculator counts one block against one, with the battle back', async ({ game, page }) => {
  await game.open('/calculator/ancients');
  for (const side of ['Attacker', 'Defender']) {
    await page.getByRole('group', { name: side }).getByLabel('Unit').selectOption('heavy-infantry');
    await page.getByRole('group', { name: side }).getByLabel('Strength').selectOption('1');
  }
  // Five dice hit on two faces: 1 − (4/6)^5 = 87%. With no hit and no flag, (3/6)^5, the defender answers alike: 3%.
  await expect(page.locator('[data-part=chances]')).toHaveText([/87% lost/, /3% lost/]);
});

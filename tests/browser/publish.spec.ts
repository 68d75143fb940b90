import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { decode } from 'modern-gif';
import { frozenAt } from '../formats/frozen';
import { expect, Game, test } from './fixtures';

async function downloaded({ page }: Game, button: string, path: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()]);
  await file.saveAs(path);
  return path;
}

function upload({ page }: Game, contents: object | Buffer) {
  const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(JSON.stringify(contents));
  return page.getByLabel('Open a file').setInputFiles({ name: 'file.json', mimeType: 'application/json', buffer });
}

test('a published replay plays from a disk with the network off, with its notes and branches', async ({
  game,
  page,
  context,
}, info) => {
  const record = JSON.parse(String(frozenAt(2)('ancients.record.json.gz')));
  const noted = record.moves.find(({ notes }) => notes);
  for (const note of Object.values<any>(noted.notes)) note.text = '<b>A note</b></script>';
  await game.open('/');
  await upload(game, { ...record, hands: 'open' });
  await page.waitForURL(/#\/match\//);
  await game.open(new URL(page.url()).hash.slice(1).replace('match', 'replay'));
  await game.button('Share').click();
  const file = await downloaded(game, 'Web page', info.outputPath('replay.html'));

  await context.setOffline(true);
  const frame = await context.newPage();
  const [published, asked] = [new Game(frame, ''), [] as string[]];
  frame.on('request', (request) => asked.push(request.url()));
  await frame.setViewportSize({ width: 680, height: 450 });
  await frame.goto(pathToFileURL(file).href);
  await published.settled();
  const board = (await frame.locator('canvas').boundingBox())!;
  expect(board.width * board.height).toBeGreaterThan(0.8 * 680 * 450);
  const caption = frame.locator('[data-part=caption]');
  await expect(caption).toContainText(record.scenario.title);
  await published.button('Play').click();
  await expect(frame.getByRole('slider')).not.toHaveValue(/^[01]$/);
  await published.button('Next note').click();
  await expect(frame.locator('[data-part=note]')).toHaveText('Here <b>A note</b></script>');
  await frame.getByLabel('Branches').selectOption({ label: 'Another way' });
  await expect(caption).toContainText('What if: same luck');
  expect(asked.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(file).href]);
});

test('a combat becomes an animated picture, and a replay a short link', async ({ game, page, browser }, info) => {
  await game.open('/example/ancients');
  await game.button('Next combat').click();
  const told = (await game.prompt.textContent())!;
  await game.button('Share').click();
  const gif = decode(readFileSync(await downloaded(game, 'This combat as a GIF', info.outputPath('combat.gif'))));
  // Its headline, three frames of tumbling dice, the roll and what came of it.
  expect([gif.width, gif.frames.length >= 6]).toEqual([640, true]);

  await game.button('Make a short link').click();
  const link = await page.getByLabel('Short link').inputValue();
  expect(link.length).toBeLessThan(90);
  const friend = await browser.newPage();
  await friend.goto(link.replace('#', '?renderer=canvas#'));
  await expect(friend.locator('[data-part=question]')).toHaveText(told);
  await friend.close();
});

test('the workshop prints a light sheet, a map at its true size and a counter for each piece', async ({
  game,
  page,
}) => {
  await game.open('/workshop/trebia');
  await game.settled();
  await page.keyboard.press('Control+p');
  const sheet = page.getByRole('article');
  await expect(sheet).toContainText('There is a rule that only Carthage knows of');
  await expect(sheet.getByRole('region', { name: 'Carthage' })).not.toContainText('Mago');
  await page.getByLabel('Secret rules').last().selectOption({ label: 'For Carthage only' });
  await expect(sheet.getByRole('region', { name: 'Carthage' })).toContainText('Mago');

  await game.open('/print/skirmish');
  await page.getByLabel('Paper').last().selectOption('A4');
  for (const part of ['Map to play on', 'Counter sheet']) await page.getByLabel(part).check();
  await page.getByLabel('Scenario sheet').uncheck();
  await page.getByLabel('Hex width (mm)').fill('30');
  await expect(page.locator('[data-part=tile]')).toHaveCount(2);
  await expect(page.locator('img:not([src])')).toHaveCount(0, { timeout: 30_000 });
  await expect(page.locator('[data-part=counter]')).toHaveCount(
    JSON.parse(readFileSync('src/games/ancients/scenarios/skirmish.json', 'utf8')).pieces.length,
  );
  await page.emulateMedia({ media: 'print' });
  await expect(game.button('Print')).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  // Nine hexes and the margins, shared by two pages that overlap by 8 mm.
  const { width } = (await page.locator('[data-part=tile] img').first().boundingBox())!;
  expect((width * 25.4) / 96).toBeCloseTo((9 * 30 + 28 / 3 + 8) / 2, 0);
  expect(String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test('a pack is installed, and a newer one updates it and leaves a match and an edit alone', async ({ game, page }) => {
  const pack = JSON.parse(String(frozenAt(3)('wars.pack.json')));
  const shelf = page.getByRole('region', { name: 'Border wars' });
  await game.open('/');
  await upload(game, pack);
  await expect(shelf).toContainText('By The Tuesday club · version 1.9 · CC BY 4.0');
  await shelf.getByRole('button', { name: /^The pass/ }).click();
  await game.button('Edit in the workshop').click();
  await game.tab('Battle').click();
  await page.getByLabel('Title', { exact: true }).fill('My pass');
  await expect(page.getByRole('status').first()).toContainText('Saved');
  await game.open('/');
  await shelf.getByRole('button', { name: /^The ford/ }).click();
  await game.button('Begin the battle').click();
  await game.takeDevice();

  const ford = { ...pack.scenarios.ford, title: 'The <i>wider</i> ford' };
  await game.open('/');
  await upload(game, { ...pack, edition: '1.10', scenarios: { ford } });
  await expect(shelf).toContainText('version 1.10');
  await expect(shelf.locator('[data-part=scenario] strong')).toHaveText([ford.title]);
  await upload(game, pack);
  await expect(page.getByText('Yours has been kept')).toBeVisible();
  await page.reload();
  await expect(shelf).toContainText('version 1.10');
  await expect(page.getByRole('button', { name: /^My pass/ })).toBeVisible();
  await page.getByRole('link', { name: 'Resume' }).click();
  await expect(page.getByRole('heading', { name: 'The ford', exact: true })).toBeAttached();
  await game.open('/');
  await shelf.getByRole('link', { name: /The long summer/ }).click();
  await expect(page.getByText(ford.title).first()).toBeVisible();
});

test('a designer makes a pack that holds only what was ticked, and then its next version', async ({
  game,
  page,
}, info) => {
  const { scenarios } = JSON.parse(String(frozenAt(3)('wars.pack.json')));
  await game.open('/play/skirmish');
  await game.settled();
  await game.open('/');
  for (const scenario of [scenarios.ford, scenarios.pass]) {
    await upload(game, { format: 'hexfield-scenario', version: 1, ...scenario });
    await game.dialog(scenario.title).getByRole('button', { name: 'Close' }).click();
  }
  await game.button('Make a pack').click();
  for (const [label, typed] of Object.entries({ Title: 'Mine', Author: 'Me', Licence: 'CC0 1.0' }))
    await page.getByLabel(label, { exact: true }).fill(typed);
  await page.getByRole('checkbox', { name: 'The ford' }).check();
  await page.getByLabel('House rules for all').last().selectOption({ label: 'Those of The pass' });
  const made = JSON.parse(readFileSync(await downloaded(game, 'Save the pack', info.outputPath('mine.json')), 'utf8'));
  expect(made).toEqual({
    format: 'hexfield-pack',
    version: 1,
    title: 'Mine',
    author: 'Me',
    edition: '1',
    licence: 'CC0 1.0',
    about: '',
    houseRules: { ancients: { rules: scenarios.pass.rules } },
    scenarios: { 'the-ford-1': expect.objectContaining(scenarios.ford) },
    campaigns: [],
  });
  await expect(page.getByRole('region', { name: 'Mine' })).toContainText('version 1');
  await game.button('Make a pack').click();
  await page.getByLabel('The next version of').last().selectOption({ label: 'Mine' });
  await game.button('Save the pack').click();
  await expect(page.getByRole('region', { name: 'Mine' })).toContainText('version 2');
});

import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { jsonLayer, tmj, TILESET } from '../formats/tiled-maps';
import { expect, Game, test } from './fixtures';
import { playCard } from './positions';

const tab = (game: Game, name: string) => game.tab(name).click();
const field = (game: Game, name: string) => game.page.getByLabel(name, { exact: true });
const region = (game: Game, name: string) => game.page.getByRole('region', { name, exact: true });
const saved = (game: Game) => expect(game.page.locator('[data-saving]')).toHaveAttribute('data-saving', 'saved');
const upload = (name: string, content: string | Uint8Array) => ({ name, mimeType: '', buffer: Buffer.from(content) });

async function use(game: Game, tool: string, ...hexes: string[]) {
  await game.button(tool).click();
  await game.click(...hexes);
}

async function drag(game: Game, from: string, to: string) {
  const [start, end] = [await game.locate(from), await game.locate(to)];
  await game.page.mouse.move(start.x, start.y);
  await game.page.mouse.down();
  await game.page.mouse.move(end.x, end.y);
  await game.page.mouse.up();
}

async function fileText(game: Game) {
  await game.button('Share').click();
  const [file] = await Promise.all([game.page.waitForEvent('download'), game.button('Save as a file').click()]);
  await game.page.keyboard.press('Escape');
  return readFileSync(await file.path(), 'utf8');
}

const draftOf = async (game: Game) => JSON.parse(await fileText(game));

async function play(game: Game, problems: string | RegExp = 'Ready to play') {
  await expect(region(game, 'Problems')).toHaveText(problems);
  await game.button('Play').click();
  await game.openChoices();
}

const choose = (game: Game, label: string | RegExp) => game.choices.filter({ hasText: label }).first().press('Enter');

async function paste(game: Game, text: string) {
  await game.page.evaluate((copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', copied);
    document.activeElement!.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

test('a scenario is built from nothing, given a house rule, played, compared and shared', async ({
  game,
  page,
  browser,
}) => {
  await game.open('/workshop');
  await region(game, 'Ancients').getByRole('link', { name: 'Start blank' }).click();
  await game.button('Forest').click();
  await drag(game, 'A1', 'D1');
  await tab(game, 'Pieces');
  await use(game, 'Heavy infantry', 'B5', 'E5', 'H5');
  await expect(region(game, 'Problems')).toContainText('North has no units');
  await game.button('North').click();
  await use(game, 'Medium infantry', 'B4', 'E4', 'H4');
  await tab(game, 'Battle');
  await field(game, 'Title').fill('Four dice');

  // A7.2: four faces in six miss, so the chance of a loss is 1 − (2/3)⁵, and with four dice 1 − (2/3)⁴.
  await tab(game, 'Rules');
  await field(game, 'Heavy infantry: Dice').focus();
  await page.getByRole('combobox', { name: 'Defender', exact: true }).selectOption('Medium infantry');
  const losses = page.getByRole('table', { name: 'Defender' }).getByRole('row', { name: /Takes losses/ });
  await expect(losses).toHaveText(/87%87%/);
  await field(game, 'Heavy infantry: Dice').fill('4');
  await expect(losses).toHaveText(/87%▼80%/);
  await expect(region(game, 'House rules')).toContainText(/Heavy infantry · Dice\s*5 → 4/);

  // A deck of one kind of card makes the first turn the same whatever is dealt.
  await game.button('Cards').click();
  const cards = await region(game, 'Rules').getByRole('rowheader').allInnerTexts();
  await page
    .getByLabel(/: Copies$/)
    .first()
    .focus();
  await paste(game, cards.map((name) => (name.trim() === 'Two Centre' ? 20 : 0)).join('\n'));
  await tab(game, 'Terrain');
  await play(game);
  // One unit in the centre is ordered and may attack; what is asked on the way has one sensible answer.
  await expect
    .poll(
      async () => {
        await choose(game, /^(Play Two Centre|Order Heavy infantry at E5|Done moving|Attack Medium infantry at E4)/);
        return game.log.innerText();
      },
      { intervals: [0] },
    )
    .toMatch(/attacked/);
  await expect(game.log).toContainText('Heavy infantry: 4 dice in attack.');
  await expect(game.log.getByText(/at E5 rolled/).first()).toHaveText(/rolled: (\w+ \([^)]+\)(, |$)){4}$/);

  await page.goBack();
  await tab(game, 'Rules');
  await game.button('Compare in the lab').click();
  await expect(region(game, 'What the variant changes')).toContainText('Units · Heavy infantry · Dice: 5 → 4');
  for (const bot of await page.getByRole('group', { name: 'Bots' }).getByRole('combobox').all())
    await bot.selectOption('random');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('10');
  await game.button('Compare them').click();
  await expect(region(game, 'Difference in win rate')).toContainText('95% interval');

  const lab = page.url();

  // The twin under the standard rules follows the draft, so "Pieces: changed" does not head the list.
  await page.goBack();
  await tab(game, 'Pieces');
  await use(game, 'Archers', 'A9');
  await saved(game);
  await page.goto(lab);
  await expect(region(game, 'What the variant changes').getByRole('listitem').first()).toHaveText(/Dice: 5 → 4/);

  await page.goBack();
  await page.reload();
  const draft = await draftOf(game);
  expect(draft).toMatchObject({ title: 'Four dice', map: { terrain: { forest: ['A1', 'B1', 'C1', 'D1'] } } });
  expect(draft.rules.units).toEqual({ 'heavy-infantry': { dice: 4 } });
  await game.button('Share').click();
  const link = await field(game, 'Link to this scenario').inputValue();

  const stranger = new Game(await browser.newPage(), game.site);
  await stranger.page.goto(link.replace('#', '?renderer=canvas#'));
  expect(await draftOf(stranger)).toEqual(draft);
  await stranger.page.close();
});

test('a Starfall scenario is edited and played', async ({ game }) => {
  await game.open('/workshop/ambush-at-the-core');
  await tab(game, 'Pieces');
  await expect(game.button('Lancer')).toHaveCount(0);
  await use(game, 'Ironclad', 'B2');
  await field(game, 'Name').fill('Flagship');
  await tab(game, 'Rules');
  await game.button('Other values').click();
  await field(game, 'Points to win').fill('9');
  await tab(game, 'Battle');
  await play(game);
  await expect(game.page.locator('[data-part=score-bar]').getByLabel(/of 9$/).first()).toBeAttached();
  await choose(game, 'Reveal the order');
  await choose(game, 'Move Flagship');
  await expect(game.log).toContainText('Flagship');
});

test('a Napoleonic scenario is edited and played', async ({ game, page }) => {
  await game.open('/workshop/hussars-and-dragoons');
  await tab(game, 'Rules');
  await game.button('Add a copy of Heavy horse').click();
  await field(game, 'Its name').fill('Cuirassiers');
  await game.button('Add it').click();
  await field(game, 'Cuirassiers: Strength').fill('20');
  await game.button('Rename Cuirassiers').click();
  await field(game, 'Its name').fill("King's German Legion");
  await game.button('Rename it').click();

  await tab(game, 'Map');
  const columns = await field(game, 'Columns').inputValue();
  await field(game, 'Columns').fill('2');
  await field(game, 'Columns').press('Enter');
  await expect(game.dialog('These would fall off the map')).toContainText(/Pieces.*\(Britain\) at/);
  await game.button('Keep the map as it is').click();
  await expect(field(game, 'Columns')).toHaveValue(columns);

  await tab(game, 'Pieces');
  await use(game, "King's German Legion", 'A1');
  await drag(game, 'A1', 'B2');
  await field(game, 'Facing').selectOption('south');
  await game.button('Turn left (Shift+R)').click();
  expect((await draftOf(game)).pieces.at(-1)).toMatchObject({ type: 'cuirassiers', hex: 'B2', facing: 'south-east' });
  await play(game);
  await choose(game, "King's German Legion at B2: advance");
  await expect(game.log).toContainText("King's German Legion");
  await expect(page).toHaveURL(/#\/match/);

  // The book knows this battle's house rules, and Back returns to a search.
  await page.keyboard.press('?');
  await page.getByRole('dialog').getByRole('link', { name: 'Rule book' }).click();
  await expect(page.locator('[data-part=house-rules]')).toContainText("Units · King's German Legion: added");
  await page.getByRole('searchbox').fill('victory');
  await page.getByRole('link', { name: 'N13.1' }).click();
  await expect(page.locator('[data-sought]')).toContainText('N13.1');
  await expect(page.locator('[data-part=house-rules]')).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('victory');
});

test('a draft that needs its house rules is not compared with the standard ones, and is told why', async ({
  game,
  page,
}) => {
  await game.open('/workshop/skirmish');
  await tab(game, 'Rules');
  await field(game, 'Heavy infantry: Blocks').fill('6');
  await tab(game, 'Pieces');
  await use(game, 'Heavy infantry', 'D7');
  await field(game, 'Strength').fill('6');
  await tab(game, 'Rules');
  await game.button('Compare in the lab').click();
  const notice = page.getByRole('alert').filter({ hasText: /cannot be played under the standard rules.*D7: .*4/ });
  await expect(notice).toBeVisible();
  await expect(game.button('Play the games')).toBeVisible();

  await page.reload();
  await page.getByLabel('Compare with').selectOption({ label: 'Skirmish at the ford (standard rules)' });
  await expect(notice).toBeVisible();
  await expect(page.getByLabel('Compare with')).toHaveValue('');
});

test('a Medieval scenario is edited and played', async ({ game }) => {
  await game.open('/workshop?blank=medieval');
  await use(game, 'Wall', 'A1');
  await region(game, 'Level').getByRole('button', { name: '1', exact: true }).click();
  await game.click('B1');
  await tab(game, 'Pieces');
  await use(game, 'Knight', 'C3');
  await field(game, 'Mounted').check();
  await game.button('Mirror this army').click();
  const { map, pieces } = await draftOf(game);
  expect(map).toMatchObject({ terrain: { wall: ['A1'] }, levels: { 1: ['B1'] } });
  expect(pieces).toMatchObject([
    { type: 'knight', mounted: true },
    { type: 'knight', mounted: true },
  ]);
  await play(game, /^Can be played.*West needs 4 points, and can score at most 1/);
  await expect
    .poll(
      async () => {
        await game.choices.first().click();
        return game.log.innerText();
      },
      { intervals: [0] },
    )
    .toMatch(/Knight/);
});

test('a refused value stays in its cell, and the draft goes without it', async ({ game, page }) => {
  await game.open('/workshop/skirmish');
  await tab(game, 'Rules');
  const move = field(game, 'Archers: Move');
  await move.selectText();
  await move.pressSequentially('155');
  await expect(move).toHaveAccessibleDescription('155 is too large: the limit is 20.');
  await expect(region(game, 'House rules')).toContainText('None yet');
  await move.press('Escape');
  await expect(move).toHaveValue('2');

  await paste(game, '3\t3\n3\tfar\n');
  await expect(page.getByRole('alert')).toContainText(
    'Nothing was changed. Units · Slingers · Move and fight: Expected a number',
  );
  await paste(game, '3\t3\n3\t3\n');
  await expect(page.getByText('Pasted: 4 values changed.')).toBeVisible();
  await expect(region(game, 'House rules').getByRole('listitem')).toHaveCount(4);
  expect(
    (await new AxeBuilder({ page }).include('header, [role=tablist], aside, tr:first-child').analyze()).violations,
  ).toEqual([]);
  await page.keyboard.press('Control+z');
  await expect(move).toHaveValue('2');
  await expect(game.button('Undo')).toBeDisabled();
});

test('a draft with problems survives a reload, and a second tab makes a copy of it', async ({
  game,
  page,
  context,
}) => {
  await game.open('/workshop/skirmish');
  await use(game, 'Lake', 'C5');
  await page.reload();
  await game.button('Play').click();
  await game
    .dialog('Not ready to play')
    .getByRole('button', { name: /Light infantry cannot stand in the lake at C5/ })
    .click();
  await expect(field(game, 'Hex')).toHaveAttribute('aria-invalid', 'true');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const other = new Game(await context.newPage(), game.site);
  await other.page.goto(page.url());
  for (const [each, title] of [
    [other, 'Theirs'],
    [game, 'Mine'],
  ] as const) {
    await tab(each, 'Battle');
    await field(each, 'Title').fill(title);
    await saved(each);
  }
  await expect(page.getByRole('alert')).toContainText('Another tab changed this draft');
  await other.page.close();
  await game.open('/workshop');
  await expect(region(game, 'Your own files').locator('[data-part=scenario]')).toHaveText([
    /Mine.*a problem/,
    /Theirs.*a problem/,
  ]);
});

test('a Tiled map is previewed and mapped; a wrong file leaves the draft alone', async ({ game, page }) => {
  await game.open('/workshop?blank=ancients');
  await tab(game, 'Map');
  const choose = page.getByLabel('Import a Tiled map').first();
  const layers = [
    jsonLayer({
      rows: [
        [1, 2, 0],
        [9, 9, 1],
      ],
    }),
    jsonLayer({ name: 'Owners', rows: [[0, 8, 0]] }),
    { type: 'objectgroup', name: 'Spawns', objects: [{}] },
  ];
  await choose.setInputFiles(upload('square.tmj', tmj(layers, { orientation: 'orthogonal' })));
  await expect(page.getByRole('alert')).toContainText('square.tmj: This map is not hexagonal');
  await expect(game.button('Undo')).toBeDisabled();

  await choose.setInputFiles(
    upload('vale.tmj', tmj(layers, { tilesets: [{ firstgid: 1, source: 'art/country.tsx' }] })),
  );
  const dialog = game.dialog('Import a Tiled map');
  await expect(dialog).toContainText('Spawns');
  await dialog.getByLabel('Add tilesets').setInputFiles(upload('country.tsx', TILESET));
  await expect(field(game, 'Tile 2')).toHaveValue('forest');
  await dialog.getByRole('checkbox', { name: 'Ground' }).click();
  await expect(dialog).toContainText('is 1 × 1');
  await dialog.getByRole('checkbox', { name: 'Ground' }).click();
  await dialog.getByRole('checkbox', { name: 'Owners' }).click();
  await expect(dialog).toContainText('Layer "Owners", which was not chosen');
  await field(game, 'Tile 9').selectOption('Hill');
  await game.button('Use this map').click();
  expect((await draftOf(game)).map).toEqual({
    columns: 3,
    rows: 2,
    missing: ['C1'],
    terrain: { forest: ['B1'], hill: ['A2', 'B2'] },
  });
});

test('a picture is aligned by two hexes, and lies under the grid in play', async ({ game, page }) => {
  await game.open('/workshop/skirmish');
  await tab(game, 'Map');
  // Blue, with red where E4 will be once A1 is at 100, 100 and I1 at 900, 100.
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 800 });
    const pen = canvas.getContext('2d')!;
    pen.fillStyle = '#00f';
    pen.fillRect(0, 0, 1200, 800);
    pen.fillStyle = '#f00';
    pen.fillRect(530, 340, 40, 40);
    return canvas.toDataURL().split(',')[1]!;
  });
  await page.getByLabel('Choose a picture').setInputFiles(upload('board.png', Buffer.from(png, 'base64')));
  await field(game, 'Second hex').fill('i1');
  const photo = (await page.locator('svg image').boundingBox())!;
  for (const [hex, x] of [
    ['A1', 100],
    ['I1', 900],
  ] as const) {
    const ring = (await game.button(`Centre of ${hex}`).locator('[data-part=grip]').boundingBox())!;
    await page.mouse.move(ring.x + ring.width / 2, ring.y + ring.height / 2);
    await page.mouse.down();
    await page.mouse.move(photo.x + (x * photo.width) / 1200, photo.y + (100 * photo.height) / 800);
    await page.mouse.up();
  }
  await game.button('Use the picture').click();
  await page.getByRole('slider', { name: 'Opacity' }).fill('1');
  await play(game);
  await game.settled();
  const colourAt = async (hex: string) =>
    page.evaluate(
      ({ x, y }) => {
        const canvas = document.querySelector<HTMLCanvasElement>('.battlefield canvas')!;
        const { left, top } = canvas.getBoundingClientRect();
        return [...canvas.getContext('2d')!.getImageData(x - left, y - top, 1, 1).data].map((part) =>
          Math.round(part / 255),
        );
      },
      await game.locate(hex),
    );
  expect([await colourAt('E4'), await colourAt('D4')]).toEqual([
    [1, 0, 0, 1],
    [0, 0, 1, 1],
  ]);
});

test('a position in a replay opens as a draft', async ({ game }) => {
  await game.open('/example/napoleonic?move=40');
  await game.button('Edit this position in the workshop').click();
  await expect(game.page.getByRole('heading', { level: 1 })).toHaveText(/, turn \d+$/);
  await expect(region(game, 'Problems')).toHaveText('Ready to play');
  await region(game, 'Against the computer').getByRole('button').first().click();
  await expect(game.page.locator('[data-part=score-bar]')).toContainText(/Computer/i);
});

test('an ambush and an exit are built by clicks, kept secret, and played', async ({ game, page }) => {
  await game.open('/workshop?blank=ancients');
  await tab(game, 'Pieces');
  await use(game, 'Heavy infantry', 'E5', 'E3', 'B7', 'C7', 'D7');
  await game.button('North').click();
  await use(game, 'Medium infantry', 'A1', 'B1', 'C1');
  await use(game, 'Warriors', 'H1');
  // A deck of one kind of card makes the first turn the same whatever is dealt.
  await tab(game, 'Rules');
  await game.button('Cards').click();
  const cards = await region(game, 'Rules').getByRole('rowheader').allInnerTexts();
  await page
    .getByLabel(/: Copies$/)
    .first()
    .focus();
  await paste(game, cards.map((name) => (name.trim() === 'Two Centre' ? 20 : 0)).join('\n'));

  await tab(game, 'Special');
  const [ambush, exit] = ['Rule 1', 'Rule 2'].map((name) => page.getByRole('article', { name }));
  await game.button('Ambush').click();
  await expect(ambush).toContainText('This needs at least one hex.');
  await game.click('E4');
  await use(game, 'Next', 'H3', 'H4', 'G4');
  await game.button('Done').click();
  await use(game, 'Take pieces off the map', 'H1');
  await expect(ambush).toContainText('has ended in E4: Bring on the group “Ambush”, at H3, H4 or G4. Only North knows');
  await ambush.getByLabel('Add a condition…').selectOption('Pieces that have left');
  await expect(ambush).toContainText('This trigger can never fire: no exit ever opens.');
  await game.button('Undo').click();
  await game.button('South').click();
  await use(game, 'Exit', 'E2');
  await exit.getByLabel('Points', { exact: true }).fill('2');
  await expect(exit).toContainText('There is an exit at E2 for the troops of South, which scores 2');
  await expect(region(game, 'Problems')).toHaveText('Ready to play');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  // X6.1: South learns only that there is a secret, and of how many pieces.
  await game.button('Play as South').click();
  const details = region(game, 'Details');
  await expect(details).toContainText('There is a rule that only North knows of.');
  await expect(details).toContainText('Unseen piece × 2');
  await game.click('H4');
  await expect(details).toHaveText('H4 · Open ground');
  await game.click('E2');
  await expect(details).toContainText('There is an exit at E2');
  await expect(page.locator('body')).not.toContainText(/Ambush|Warriors/);

  await page.goBack();
  await game.button('Play').click();
  await expect(details).toContainText('Still to enter: Warriors, Medium infantry');
  await playCard(game, /^Two Centre/);
  await game.click('E5', 'E3');
  await game.click('E5', 'E4');
  await expect(game.prompt).toContainText('Place Warriors. 1 more to come.');
  await game.click('H4');
  await expect(game.prompt).toContainText('Place Medium infantry.');
  await game.click('G4');
  await expect(game.log).toContainText(/A secret of North is out\.\s*X6\.1/);
  await expect(game.log).toContainText(/Warriors entered at H4\.\s*X2\.1/);
  await game.click('E3', 'E2');
  await expect(game.log).toContainText(/left by the exit at E2, which scored 2 for South\.\s*X2\.3/);
  await expect(page.getByRole('img', { name: /^Banners: 2 of/ })).toBeVisible();
});

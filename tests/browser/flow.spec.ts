import { writeRecord } from '../../dist/lib/index.js';
import { firstMoment } from './decisions';
import { expect, test, type Game } from './fixtures';
import { openFile } from './positions';

async function drag(game: Game, from: string, to: string, arrived?: () => Promise<void>) {
  const [start, end] = [await game.locate(from), await game.locate(to)];
  await game.page.mouse.move(start.x, start.y);
  await game.page.mouse.down();
  await game.page.mouse.move(end.x, end.y, { steps: 4 });
  await arrived?.();
  await game.page.mouse.up();
}

test('a piece is dragged to a hex, and a drag from bare ground moves nothing', async ({ game }) => {
  await game.open('/play/mills-of-aubrach?hands=open');
  await game.settled();
  await drag(game, '0103', '0104');
  await drag(game, '0403', '0503', () => expect(game.answer('Stay here')).toBeVisible());
  await expect(game.log.locator('[data-part=line]')).toHaveText([/1st Line moved from 0403 to 0503/]);
});

test('a unit keeps its facing if the player goes on to another, and its moves fold into one line', async ({ game }) => {
  const { match, decision } = await firstMoment('crossroads', (it) => it.decision.prompt.kind === 'orders');
  const { grid } = match.setting.map;
  const { pieces } = match.state.board;
  const moves = decision.choices.filter(({ action, path }: any) => action.kind === 'move' && path?.length === 2);
  const [first] = moves;
  const other: any = moves.find(({ path }) => grid.distance(path[0], first.path[0]) > 2);
  await openFile(game, 'match.json', writeRecord(match.record));
  await game.settled();
  await drag(game, grid.label(first.path[0]), grid.label(first.path[1]));
  await expect(game.remark).toContainText('go on to another unit');
  await game.click(grid.label(pieces[other.action.piece].hex));
  await expect(game.log).toContainText(`to ${grid.label(first.path[1])}`);
  await expect(game.remark).toContainText('pick a marked hex');
  await game.click(grid.label(other.path[1]));
  await game.answer(/^Face/).click();
  const fold = game.log.locator('[data-part=fold]').last();
  await expect(fold).toContainText('moved 2 pieces');
  await fold.click();
  await expect(game.log.locator('[data-part=march] [data-part=line]:visible')).toHaveCount(0);
});

test('everyone shoots at one press, after a preview that does nothing', async ({ game }) => {
  const shootersIn = ({ choices }) =>
    new Set(choices.filter(({ shot }) => shot).map(({ action }) => action.piece)).size;
  const { match, decision } = await firstMoment('marathon', (it) => shootersIn(it.decision) === 3);
  await openFile(game, 'match.json', writeRecord(match.record));
  await game.settled();
  const combats = game.log.locator('[data-part=combat]');
  const before = await combats.count();
  await game.answer('All shoot…').click();
  await expect(game.remark).toContainText('best target');
  expect(await combats.count()).toBe(before);
  await game.answer(`Take ${shootersIn(decision)} shots`).click();
  await game.openChoices();
  // A target may have to answer before the next shot.
  await expect(async () => {
    if ((await game.prompt.textContent())!.includes('etreat')) await game.choices.first().click({ timeout: 1000 });
    expect(await combats.count()).toBe(before + 3);
  }).toPass({ timeout: 30_000 });
});

test('the computer’s turn can be skipped', async ({ game, page }) => {
  // So slow that the turn would outlast the test.
  await page.addInitScript(() => localStorage.setItem('hexfield.preferences', JSON.stringify({ speed: 0.005 })));
  await game.open('/play/skirmish?seed=7&players=easy,person');
  await game.answer('Skip').click();
  await expect(game.prompt).toContainText('Carthage');
  await expect(game.log).toContainText('Rome played');
});

test('a card is dragged out, a unit is ordered and moved by one drag, and a reload keeps the move', async ({
  game,
  page,
}) => {
  await game.open('/play/marathon?seed=1&hands=open');
  await game.settled();
  await page.locator('[data-card=three-right]').dragTo(page.locator('.battlefield'), { steps: 4 });
  await expect(game.prompt).toContainText('Order up to 3');
  await drag(game, 'K7', 'J6');
  await expect(game.prompt).toContainText('Order up to 2');
  await page.reload();
  await game.settled();
  await game.click('J7');
  await game.answer('With its line').click();
  await game.click('I6');
  await game.answer('Move 2 units of the line').click();
  for (const move of ['K7 to J6', 'J7 to I6', 'I7 to H6']) await expect(game.log).toContainText(move);
});

test('figures, blocks and threats each look different, and the side column folds away', async ({ game, page }) => {
  await game.open('/play/marathon?seed=1&hands=open');
  const board = page.locator('.battlefield');
  const look = async () => {
    await game.settled();
    return (await board.screenshot()).toString('base64');
  };
  const figures = await look();
  await page.keyboard.press('t');
  await expect.poll(look).not.toBe(figures);
  await page.keyboard.press('t');
  await page.getByRole('button', { name: 'Match and settings' }).click();
  await page.getByText('Blocks', { exact: true }).click();
  await page.keyboard.press('Escape');
  await expect.poll(look).not.toBe(figures);
  const { width } = (await board.boundingBox())!;
  await page.getByRole('button', { name: /side column/ }).click();
  await expect.poll(async () => (await board.boundingBox())!.width).toBeGreaterThan(width + 250);
});

test('a Starfall round is planned at one look, by dragging orders onto the map', async ({ game, page }) => {
  await game.open('/play/the-scrap-run?seed=1&players=person,easy');
  await game.settled();
  await game.answer('Plan the whole round').click();
  for (const [order, hex] of [
    ['Mobilize', 'D2'],
    ['Mobilize', 'D6'],
    ['Build', 'A4'],
    ['Resupply', 'B4'],
  ]) {
    const { x, y } = await game.locate(hex);
    await page.locator('[data-part=options]').getByRole('button', { name: order }).hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 4 });
    await page.mouse.up();
  }
  await expect(game.log).not.toContainText('placed');
  await game.answer('Lay 4 orders').click();
  await expect(game.prompt).toContainText('Reveal', { timeout: 30_000 });
});

import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';

/** In the page, since a battle is hundreds of decisions: follows every hint, and skips the computer's moves. */
function playOn() {
  const part = (name) => document.querySelector<HTMLElement>(`[data-part=${name}]`)!;
  const button = (within, name) => [...part(within).querySelectorAll('button')].find((it) => it.textContent === name);
  const hinted = part('remark').textContent.startsWith('Hint:') || part('remark').dataset.warning;
  (
    button('answers', 'Skip') ?? (hinted ? part('answers').querySelector<HTMLElement>('.main') : button('aids', 'Hint'))
  )?.click();
  return document.querySelector('dialog[open]') !== null;
}

for (const [id, players] of Object.entries({
  'mills-of-aubrach': 'person,easy',
  'fog-on-the-sarn': 'person,easy',
  'road-to-velsk': 'easy,person',
})) {
  test(`${id} is played to its end against the computer`, async ({ game, page }) => {
    test.slow();
    await page.setViewportSize({ width: 1000, height: 640 });
    await game.open(`/play/${id}?players=${players}&seed=5`);
    await game.settled();
    await page.waitForFunction(playOn, null, { polling: 15, timeout: 400_000 });
    await expect(game.dialog('Battle over')).toContainText(/After the last round|had no unit left/);
  });
}

test('the walk-through of docs/counters.md leads from a blank page to a combat', async ({ game, page }) => {
  const sheets = [...readFileSync('docs/counters.md', 'utf8').matchAll(/```csv\n(.*?)```/gs)].map(([, text]) => text);
  await game.open('/workshop');
  await page.getByRole('link', { name: 'Classic' }).click();
  await game.tab('Rules').click();
  for (const [index, kind] of ['Results table', 'Terrain chart', 'Order of battle'].entries()) {
    await game.button('Paste from a spreadsheet…').click();
    await game.segment('What to paste', kind).click();
    await page.getByRole('dialog').getByRole('textbox').fill(sheets[index]);
    await game.button('Use it').click();
  }
  await game.tab('Terrain').click();
  await game.button('Forest').click();
  await game.click('0605');
  await game.button('Roads 1: pick on the map').click();
  for (const ends of [
    ['0102', '0202', '0302'],
    ['0808', '0809'],
  ]) {
    for (const [index, hex] of ends.entries()) {
      const { x, y } = await game.locate(hex);
      await page.mouse.move(x, y, { steps: 4 });
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  await expect(page.getByLabel('Roads 1', { exact: true })).toHaveValue('0102, 0202, 0302');
  await expect(page.getByLabel('Roads 2', { exact: true })).toHaveValue('0808, 0809');
  await expect(page.getByRole('region', { name: 'Problems' })).toHaveText('Ready to play');
  await game.button('Play').click();
  await expect(game.prompt).toContainText('Blue');
  await game.click('0405', '0505', '0406', '0506');
  await game.answer('End movement').click();
  await game.click('0605');
  await game.answer('All who can').click();
  // C6.4, C6.5: 13 against 4 is 3:1, and the forest makes it 2:1, where three rolls in six cost the garrison its step.
  const forecast = page.locator('[data-part=foreseen]');
  await expect(page.getByText('13 against 4 is 3:1')).toBeVisible();
  await expect(forecast.locator('[data-part=odds]').first()).toContainText('50%');
  await expect(page.getByRole('columnheader', { name: '1.5:1' }).first()).toBeVisible();
  await game.answer('Attack at 2:1').click();
  await expect(game.log).toContainText(/\d in column 2:1 is/);
});

test('a stack is moved by the keyboard, and fog keeps what is under it from the other player', async ({
  game,
  page,
}) => {
  await game.open('/play/fog-on-the-sarn?seed=1');
  await game.takeDevice();
  await game.settled();
  await page.keyboard.press('b');
  for (const key of ['n', 'Enter']) await page.keyboard.press(key);
  await expect(game.answer('Stay here')).toBeVisible();
  await game.openChoices();
  await game.choices.filter({ hasText: /^Add Scouts/ }).press('Enter');
  await game.choices.filter({ hasText: 'Move to 0510' }).press('Enter');
  await game.answer('End movement').click();
  await game.answer('End combat').click();
  await game.takeDevice();
  await expect(game.log).toContainText('Levy moved from 0511 to 0510');
  await expect(game.log).not.toContainText('Scouts');

  // Nor does the replay so far, or a draft that is made from it.
  await game.open(`/replay/${page.url().split('/').at(-1)}`);
  await game.log.getByRole('button').last().click();
  await expect(game.log.getByRole('button')).toHaveText([/at the start/, /Turn 1/, /Levy moved/, /Turn 2/]);
  await game.button('Edit this position in the workshop').click();
  await game.tab('Pieces').click();
  // Each side began with four stacks, and the League has parted one.
  await expect(page.getByRole('button', { name: /^League/ })).toHaveText(/League\s*5$/);
  await expect(page.getByRole('button', { name: /^Crown/ })).toHaveText(/Crown\s*4$/);
});

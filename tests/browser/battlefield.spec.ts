import { expect, test } from './fixtures';
import { boardAlone, boardPicture, unlikeShare } from './pictures';
import { playCard, upToAttack } from './positions';

test('WebGL draws the board again after losing its context twice in mid-combat', async ({ game, page }) => {
  await page.setViewportSize({ width: 1000, height: 640 });
  await upToAttack(game, 'hidden', 'webgl');
  await game.click('F3');
  const canvas = page.locator('canvas[data-renderer=webgl]');
  const before = await boardPicture(game);
  for (const _ of [1, 2]) {
    await canvas.evaluate(async (element: HTMLCanvasElement) => {
      const context = element.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      const heard = (type: string) => new Promise((resolve) => element.addEventListener(type, resolve, { once: true }));
      context.loseContext();
      await heard('webglcontextlost');
      await new Promise((resolve) => setTimeout(resolve));
      context.restoreContext();
      await heard('webglcontextrestored');
    });
    expect(await unlikeShare(page, before, await boardPicture(game))).toBe(0);
  }
  await game.answer('Stand').click();
  await expect(game.log).toContainText('rolled');
});

test('clicks land on their hex as the pixel ratio changes and the board turns', async ({ game, page, context }) => {
  await game.open('/play/skirmish?seed=7&hands=open');
  const devtools = await context.newCDPSession(page);
  const details = page.getByRole('region', { name: 'Details' });
  for (const deviceScaleFactor of [0.8, 1.25, 2, 3]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 900,
      height: 600,
      deviceScaleFactor,
      mobile: false,
    });
    await game.button('Turn the board').click();
    for (const hex of ['A1', 'I7', 'D4']) {
      await game.click(hex);
      await expect(details).toContainText(`${hex} ·`);
    }
  }
});

test('the board acts out a combat without holding up input', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await upToAttack(game);
  await game.click('F3');
  await expect(game.log).toContainText('rolled');
  // Where the acting ends is where a fresh drawing of the same board begins.
  const acted = await boardAlone(game);
  await page.reload();
  expect(await unlikeShare(page, acted, await boardAlone(game))).toBeLessThan(0.001);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('with a unit selected, a pinch, a two-finger tap or a drag gives no order', async ({ game, page, context }) => {
    await game.open('/play/skirmish?seed=7&hands=open');
    await playCard(game, /^Three Centre/);
    await game.click('D5', 'F5', 'F6', 'D5');
    const devtools = await context.newCDPSession(page);
    const gesture = async (...moments: { x: number; y: number }[][]) => {
      for (const [index, fingers] of [...moments, []].entries()) {
        const type = index === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
        await devtools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: fingers.map((at, id) => ({ ...at, id })),
        });
      }
    };
    const [one, other] = [await game.locate('D4'), await game.locate('C4')];
    await gesture([one, other]);
    await gesture([one, other], [{ x: one.x + 25, y: one.y }, other]);
    await gesture([{ x: one.x - 40, y: one.y }], [{ x: one.x - 20, y: one.y }], [one]);
    await expect(game.log).not.toContainText('moved');

    const { x, y } = await game.locate('D4');
    await page.touchscreen.tap(x, y);
    await expect(game.log).toContainText('moved from D5 to D4');
  });
});

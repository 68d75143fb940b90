import type { Locator } from 'playwright/test';
import { playUntil } from './ancients-player';
import { expect, Game, test } from './fixtures';

class ByTouch extends Game {
  override async click(...labels: string[]) {
    for (const label of labels) {
      const at = await this.locate(label);
      const uppermost = await this.page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.tagName, at);
      expect(uppermost, `what lies over ${label}`).toBe('CANVAS');
      await this.page.touchscreen.tap(at.x, at.y);
    }
  }

  override async press(control: Locator) {
    await control.tap();
  }
}

class ByKeyboard extends Game {
  private async times(count: number, forward: string, back: string) {
    for (let done = 0; done < Math.abs(count); done++) await this.page.keyboard.press(count > 0 ? forward : back);
  }

  private async cursor() {
    const words = await this.page.locator('[data-part=field] > [aria-live]').textContent();
    return { column: words!.charCodeAt(0), row: Number.parseInt(words!.slice(1)) };
  }

  override async click(...labels: string[]) {
    await this.page.keyboard.press('b');
    for (const label of labels) {
      // From the last column the rows are not all there, so the cursor leaves it first and enters it last.
      const column = label.charCodeAt(0);
      await this.times(Math.min(0, column - (await this.cursor()).column), '', 'ArrowLeft');
      await this.times(Number(label.slice(1)) - (await this.cursor()).row, 'ArrowDown', 'ArrowUp');
      await this.times(column - (await this.cursor()).column, 'ArrowRight', 'ArrowLeft');
      await this.page.keyboard.press('Enter');
    }
  }

  override async press(control: Locator) {
    const way = () =>
      control.evaluate((element) => {
        if (document.activeElement === element) return undefined;
        const later = document.activeElement!.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
        return later ? 'Tab' : 'Shift+Tab';
      });
    for (let key = await way(); key; key = await way()) await this.page.keyboard.press(key);
    await this.page.keyboard.press('Enter');
  }
}

async function playToTheEnd(game: Game) {
  await game.open('/play/skirmish?seed=9&hands=open');
  await game.settled();
  await game.openChoices();
  await playUntil(game, () => game.dialog('Battle over').isVisible());
  await expect(game.dialog('Battle over')).toContainText('Victory for');
}

test('a whole match by keyboard alone', ({ page, site }) => playToTheEnd(new ByKeyboard(page, site)));

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1024, height: 768 },
]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });
    test('a whole match by touch alone, with nothing covered', ({ page, site }) =>
      playToTheEnd(new ByTouch(page, site)));
  });
}

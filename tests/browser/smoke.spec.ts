import { expect, tapDeliberately, test } from './fixtures';
import { inFirefox, inWebKit, type Tab } from './other-browsers';

const FIELD = `document.querySelector('.battlefield')`;

function player(tab: Tab) {
  /** The first value of an expression that is not empty. */
  async function soon(script: string) {
    let found;
    const look = async () => (found = await tab.evaluate(script));
    await expect.poll(look, { message: script, timeout: 60_000 }).toBeTruthy();
    return found;
  }
  async function still() {
    await soon(`Boolean(${FIELD}?.battlefield)`);
    await tab.evaluate(`(async () => {
      await ${FIELD}.battlefield.settled();
      await Promise.allSettled(document.getAnimations()
        .filter((it) => it.effect.getComputedTiming().endTime < Infinity).map((it) => it.finished));
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    })()`);
  }
  async function clickAt(point: string) {
    await soon(point);
    await still();
    const { x, y } = await soon(point);
    await tab.click(Math.round(x), Math.round(y));
  }
  return {
    async arrive() {
      await still();
      await tab.evaluate(`(() => {
        (${String(tapDeliberately)})();
        window.errors = [];
        for (const kind of ['error', 'unhandledrejection']) addEventListener(kind, (it) => errors.push(String(it.message ?? it.reason)));
      })()`);
    },
    sees: (selector: string, words: string) =>
      soon(`document.querySelector('${selector}')?.textContent.includes('${words}')`),
    hex: (label: string) => clickAt(`${FIELD}.battlefield.locate({ hex: ${FIELD}.grid.parse('${label}') })`),
    press: (selector: string, words: string) =>
      clickAt(`(() => {
        const control = [...document.querySelectorAll('${selector}')].find((it) => it.textContent.includes('${words}'));
        control?.scrollIntoView({ block: 'nearest' });
        const box = control?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      })()`),
  };
}

for (const [name, inBrowser] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  test(`in ${name}, a combat is fought on the board, outlasts a reload, and opens in the replay`, ({ site }) =>
    inBrowser(async (tab) => {
      const you = player(tab);
      await tab.open(`${site}#/play/skirmish?seed=7&hands=open`);
      await you.arrive();
      for (const _ of ['preview', 'play']) await you.press('[data-part=hand] button', 'Three Centre');
      await you.sees('[data-part=answers]', 'Done ordering');
      await you.hex('E5');
      await you.press('[data-part=answers] button', 'Done ordering');
      await you.press('[data-part=answers] button', 'Done ordering anyway');
      for (const label of ['E5', 'E4', 'E4', 'F3', 'F3']) await you.hex(label);
      await you.sees('[role=log]', 'rolled');
      expect(await tab.evaluate('errors')).toEqual([]);

      await tab.reload();
      await you.arrive();
      await you.sees('[role=log]', 'rolled');
      await you.press('[role=log] button', 'attacked');
      await you.press('[role=log] a', 'Step through it in the replay');
      await you.sees('body', 'Combat 1 of 1');
      expect(await tab.evaluate('errors')).toEqual([]);
    }));
}

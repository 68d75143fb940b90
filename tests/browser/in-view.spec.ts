import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { decisionOf, say, writeRecord } from '../../dist/lib/index.js';
import { firstMoment, kindsOfDecision, previewOf, type Moment } from './decisions';
import { expect, test, type Game } from './fixtures';
import { FACE_OFF, upToAttack } from './positions';

const DESK = { width: 1280, height: 800 };
const UPRIGHT = { width: 390, height: 664 };
const SIDEWAYS = { width: 844, height: 390 };

/** What a player needs in order to answer. */
const NEEDED = [
  '[data-part=question]',
  '[data-part=remark]',
  '[data-part=answers] > *',
  '[data-part=aids] > *',
  '[data-part=hand-tools] button',
  '[data-part=facing]',
  '[data-part=phases] button',
  '[data-part=options] button',
  '[data-part=factions] strong',
  '[data-part=foreseen] h2',
  '[data-part=foreseen] [data-part=odds] > p',
  '[data-part=score] [data-part=side-tag]',
  '[data-part=heading] h1',
].join();

/** Painting maps would take most of the time, and only the facing arrows depend on one. */
const LESS_PAINTING = [
  '[data-part=field]:not(:has([data-part=facings])) .battlefield { inset: auto 40px 0 auto; width: 200px; height: 130px }',
  'canvas[aria-hidden] { display: none !important }',
];

/** Those of some elements that are off the screen, clipped, covered or too small for their words. */
function hidden(page: Page, selector: string): Promise<string[]> {
  return page.evaluate(async (wanted) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll<HTMLElement>(wanted)].flatMap((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      if (height === 0 || !element.checkVisibility({ opacityProperty: true })) return [];
      const [x, y] = [left + width / 2, top + height / 2];
      const edges = [
        [x, top + 1],
        [x, bottom - 1],
        [left + 1, y],
        [right - 1, y],
        [x, y],
      ];
      const covered = edges.some(([across, down]) => !element.contains(document.elementFromPoint(across, down)));
      const cut = element.scrollWidth > element.clientWidth + 1;
      return covered || cut ? [`${covered ? 'hidden' : 'cut'}: ${element.ariaLabel ?? element.textContent}`] : [];
    });
  }, selector);
}

async function expectWhole(page: Page, selector: string, sizes = [UPRIGHT, SIDEWAYS, DESK]) {
  await expect(page.locator(selector).first()).toBeAttached();
  for (const size of sizes) {
    await page.setViewportSize(size);
    expect.soft(await hidden(page, selector), `at ${size.width}`).toEqual([]);
  }
}

async function open(game: Game, { match }: Pick<Moment, 'match'>) {
  // The workshop's door, since the library would first paint a picture of every battle.
  await game.open('/workshop');
  const buffer = Buffer.from(writeRecord(match.record));
  await game.page.getByLabel('Open a file').setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer });
  await game.page.waitForFunction(() => (document.querySelector('.battlefield') as any)?.battlefield);
}

async function preview(game: Game, { match, decision }: Moment) {
  const { grid } = match.setting.map;
  for (const pick of previewOf(decision).picks) {
    if ('card' in pick) await game.hand.locator(`button[data-card="${pick.card}"]`).first().click();
    else if ('option' in pick)
      await game.page
        .locator('[data-part=facing]')
        .or(game.answer(say(match, { key: pick.option, values: pick.values })))
        .first()
        .click();
    else {
      const piece = 'piece' in pick ? pick.piece : undefined;
      const hex = 'hex' in pick ? pick.hex : match.state.board.pieces[pick.piece].hex;
      await game.page.locator('.battlefield').evaluate((host: any, at) => host.battlefield.reveal([at]), hex);
      const { x, y } = await game.locate(grid.label(hex), piece);
      await game.page.mouse.click(x, y);
    }
  }
}

for (const [ruleset, decisions] of Object.entries({
  ancients: 500,
  starfall: 1500,
  napoleonic: 500,
  medieval: 400,
  counters: 1500,
})) {
  test(`every kind of decision in ${ruleset} shows its prompt, answers and odds, whole`, async ({ game, page }) => {
    test.slow();
    const kinds = await kindsOfDecision(ruleset, decisions);
    expect(kinds.size).toBeGreaterThan(ruleset === 'counters' ? 9 : 12);
    const faults: string[] = [];
    const sizes = [DESK, SIDEWAYS, UPRIGHT];
    const look = async (kind: string) => {
      await expect(page.locator('[data-combat] article:not(:has([data-part=odds]))')).toHaveCount(0);
      for (const size of sizes) {
        await page.setViewportSize(size);
        faults.push(...(await hidden(page, NEEDED)).map((fault) => `${kind} at ${size.width}, ${fault}`));
      }
      // To and fro, which saves a resizing.
      sizes.reverse();
    };
    await page.setViewportSize(DESK);
    await game.open('/workshop');
    await page.evaluate((rules) => rules.forEach((rule) => document.styleSheets[0].insertRule(rule)), LESS_PAINTING);
    for (const [kind, moment] of kinds) {
      await open(game, moment);
      await look(kind);
      const previewed = previewOf(moment.decision);
      if (!previewed) continue;
      await page.setViewportSize(DESK);
      await preview(game, moment);
      if (previewed.combat)
        await expect.soft(page.locator('[data-part=foreseen] [data-part=odds]').first(), kind).toBeVisible();
      await look(`${kind} previewed`);
    }
    expect(faults).toEqual([]);
  });
}

test('a tip, Choices and scrolled notes leave the odds in view; an attacked player can read every card', async ({
  game,
  page,
}) => {
  await upToAttack(game, 'hidden');
  await expectWhole(page, '[data-part=chances], [data-part=tip]', [DESK]);
  await game.openChoices();
  await page.locator('[data-part=notes]').evaluate((notes) => notes.scrollTo(0, notes.scrollHeight));
  await expectWhole(
    page,
    '[data-part=chances], [data-part=answers] > *, [data-part=choices] section button:first-child',
  );

  const attacked = await firstMoment('zama', ({ decision }) => decision.prompt.text.key === 'ask.defend', 'hidden');
  await open(game, attacked);
  await expect(page.locator('[data-part=foreseen] [data-part=odds]').first()).toBeVisible();
  await expectWhole(page, NEEDED);
  await game.button('Look at my hand').click();
  await game.takeDevice();
  expect(await game.hand.locator('[data-card]').count()).toBeGreaterThanOrEqual(5);
  await expectWhole(page, `[data-part=card-row] [data-part=card], ${NEEDED}`, [SIDEWAYS, UPRIGHT]);
  const idle = game.hand.locator('span[data-part=card]').last();
  const [name, effect] = [await idle.locator('strong').textContent(), await idle.locator('small').textContent()];
  await idle.click();
  await expect(game.dialog(name).getByRole('paragraph')).toHaveText(effect);
  await expectWhole(page, 'dialog p, dialog [data-part=card]', [SIDEWAYS, UPRIGHT]);
});

test('the log is on a phone’s screen, and an opened line stays in view as play goes on', async ({ game, page }) => {
  const moment = await firstMoment(
    'skirmish',
    ({ match, decision }) => match.state.board.turn.number > 5 && decision.prompt.text.key === 'ask.order',
  );
  await open(game, moment);
  await expectWhole(page, '[data-part=log]', [DESK, SIDEWAYS, UPRIGHT]);
  await game.log.getByRole('button').last().click();
  await expectWhole(page, '[data-part=why] [data-part=rule-text]', [UPRIGHT]);
  const before = await game.log.textContent();
  await game.openChoices();
  await page.setViewportSize(DESK);
  await game.choices.first().click();
  await expect(game.log).not.toHaveText(before);
  await expectWhole(page, '[data-part=why] [data-part=rule-text]', [DESK]);
});

test('long names of sides are whole in the hand-over and the result', async ({ game, page }) => {
  const names = ['The Senate and People of Rome', 'The Confederation of Cisalpine Gauls'];
  const sides = FACE_OFF.sides.map((side, index) => ({ ...side, name: names[index], banners: 1 }));
  await open(game, await firstMoment({ ...FACE_OFF, sides }, () => true, 'hidden'));
  await expectWhole(page, 'dialog [data-part=side-tag], dialog .main');
  const last = await firstMoment({ ...FACE_OFF, sides }, ({ next }) => next.state.board.outcome);
  await open(game, last);
  await game.openChoices();
  await game.choices.nth(last.decision.choices.indexOf(last.chosen)).click();
  await expectWhole(page, 'dialog [data-part=side-tag], [data-part=verdict]');
});

test('facing arrows at the edge of the map, a last shot’s dice and the way back to a battle table are in view', async ({
  game,
  page,
}) => {
  const file = JSON.parse(readFileSync('src/games/napoleonic/scenarios/hussars-and-dragoons.json', 'utf8'));
  Object.assign(file.pieces[0], { hex: 'A3', facing: 'south' });
  file.pieces.find(({ type }) => type === 'general').hex = 'B3';
  await open(
    game,
    await firstMoment(file, ({ decision }) => decision.prompt.text.key === 'ask.orders' && decision.side === 0),
  );
  await game.click('A3', 'A4');
  await expectWhole(page, '[data-part=facing]');

  const rollsOf = ({ record }) => record.moves[record.head].events.filter(({ kind }) => kind === 'roll');
  const shot = await firstMoment(
    'crossroads',
    ({ decision, chosen, next }) =>
      decision.prompt.text.key === 'ask.fire' &&
      chosen.combat &&
      rollsOf(next).length > 1 &&
      decisionOf(next.setting, next.state)?.prompt.text.key === 'ask.orders',
  );
  await open(game, { match: shot.next });
  const [fired, initiative] = [rollsOf(shot.next)[0], rollsOf(shot.next).at(-1)];
  for (const { purpose } of [fired, initiative])
    await expect(page.locator('[data-part=dice-tray]')).toContainText(say(shot.next, purpose));
  await expectWhole(page, '[data-part=dice-tray] [data-part=die]', [DESK]);

  await open(game, await firstMoment('ambush-at-the-core', ({ decision }) => decision.prompt.text.key === 'ask.pair'));
  await game.button('Map').click();
  await expectWhole(page, '[data-part=unfold], [data-part=field-tools] .tool', [UPRIGHT, { width: 390, height: 844 }]);
});

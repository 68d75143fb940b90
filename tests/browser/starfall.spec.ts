import { expect, Game, test } from './fixtures';

const AMBUSH = '/play/ambush-at-the-core?seed=7';
const LEAGUE = ['Barrage', 'Crossfire', 'Stoop', 'Rifle Drill', 'Spare Plating', 'Barricades'];
const SYNOD = ['Quiet Knife', 'Long Light', 'Vigil', 'Procession', 'Litany', 'Shatter Note'];

const table = (game: Game) => game.page.getByRole('region', { name: 'Battle table' });
const skirmish = (game: Game, number: number) => table(game).getByRole('region', { name: `Skirmish ${number}` });
const unit = (game: Game, name: string) => table(game).getByRole('button', { name: new RegExp(`^${name}`) });
const token = (game: Game, name: string) =>
  game.page.getByRole('region', { name: 'Your order tokens' }).getByRole('button', { name });

async function clickUnits(game: Game, ...names: string[]) {
  for (const name of names) await unit(game, name).click();
}

/** The first click shows what the card would do, and the second plays it. */
async function playCards(game: Game, ...names: string[]) {
  for (const name of names) {
    for (const _ of [1, 2]) await game.hand.getByRole('button', { name }).first().click();
  }
}

/** The League reveals its order and sends in all three units. */
async function attack(game: Game, route = AMBUSH) {
  await game.open(route);
  // Even a last order waits for its click, since revealing it clears the battle table.
  await expect(game.prompt).toContainText('Reveal an order');
  await game.click('C3');
  for (const [piece, hex] of ['B3', 'B3', 'B2'].entries()) {
    const { x, y } = await game.locate(hex, piece);
    await game.page.mouse.click(x, y);
  }
  await game.answer('Attack C3').click();
  await game.answer('No start card').click();
}

/** The page's markup, less the details of what was last pointed at, which name every card that suits a unit. */
function markup(game: Game): Promise<string> {
  return game.page.evaluate(() => {
    const body = document.body.cloneNode(true) as HTMLElement;
    body.querySelector('[data-part=details]')?.remove();
    return body.innerHTML;
  });
}

async function expectHidden(game: Game, names: string[]) {
  const page = (await markup(game)).toLowerCase();
  const spellings = names.flatMap((name) => [name, name.replace(' ', '-')]);
  expect(spellings.filter((spelling) => page.includes(spelling.toLowerCase()))).toEqual([]);
}

test('two players finish the ready-made battle by board and cards, and no hidden card is in the page', async ({
  game,
}) => {
  await attack(game);
  // The Synod holds no start card, and is asked all the same.
  await game.answer('No start card').click();
  await expectHidden(game, [...LEAGUE, ...SYNOD]);
  await unit(game, 'Mortar').dragTo(table(game).getByText('Lancer'));
  await clickUnits(game, 'Picket', 'Veil');
  await unit(game, 'Kestrel').dragTo(skirmish(game, 1));
  await clickUnits(game, 'Cantor', 'Veil');

  // Each side lays both its cards at one sitting.
  await game.takeDevice();
  await expect(game.hand.getByRole('button', { name: 'Barrage' })).toBeVisible();
  await expectHidden(game, SYNOD);
  // S6.3: only Barrage shows the Mortar's icon.
  await expect(game.hand.locator('[data-counts="major"] strong')).toHaveText(['Barrage']);
  await playCards(game, 'Barrage', 'Crossfire');
  await expect(game.dialog('Pass the device')).toContainText('Pale Synod');
  await expectHidden(game, [...LEAGUE, ...SYNOD]);
  await game.page.reload();
  await game.takeDevice();
  await expectHidden(game, LEAGUE);
  await playCards(game, 'Long Light', 'Quiet Knife');
  await expect(table(game).getByRole('img', { name: 'Face down' })).toHaveCount(4);
  await expectHidden(game, [...LEAGUE, ...SYNOD]);

  await game.button(/^Fight skirmish 1/).click();
  await expect(skirmish(game, 1).getByRole('img', { name: /^(Barrage|Long Light)/ })).toHaveCount(2);
  await expectHidden(
    game,
    [...LEAGUE, ...SYNOD].filter((name) => name !== 'Barrage' && name !== 'Long Light'),
  );
  await game.button('Hint').click();
  await expect(game.remark).toContainText('Look at your hand first');
  await game.button('Look at my hand').click();
  await game.takeDevice();
  await playCards(game, 'Spare Plating');
  for (const _ of [1, 2, 3]) await game.answer('No reinforcement').click();

  // Barrage 8 + Kestrel 1 against health 6; Long Light 7 against health 6 + 2.
  await expect(skirmish(game, 1).getByRole('group', { name: 'Attack' })).toHaveText([
    '98 major value+1 Kestrel',
    '77 major value',
  ]);
  await expect(skirmish(game, 1).locator('[data-part=skirmish-verdict]')).toHaveText(['9>6HitSplash', '7<8Miss']);
  await expect(game.prompt).toContainText('Choose where Veil withdraws to.');
  await expectHidden(game, ['Stoop', 'Barricades', 'Vigil', 'Litany', 'Shatter Note']);
  await game.click('D3');
  await expect(table(game)).toContainText('The splash of Barrage destroyed Cantor.');
  await expect(game.dialog('Battle over')).toContainText('Victory for Harbor League');
});

test('with open hands there is no hand-over, and the table warns of splash on one’s own units', async ({ game }) => {
  await attack(game, `${AMBUSH}&hands=open`);
  await clickUnits(game, 'Mortar', 'Lancer', 'Picket', 'Veil', 'Kestrel', 'Mortar', 'Cantor', 'Veil');
  await playCards(game, 'Barrage', 'Crossfire', 'Long Light', 'Quiet Knife');
  await expect(game.prompt).toContainText('Choose the next skirmish');
  await expect(game.page.getByRole('dialog')).toHaveCount(0);
  await expect(table(game).getByRole('alert')).toHaveCount(0);

  await game.open('/example/starfall');
  await game.button('Out of reach').first().dispatchEvent('click');
  await expect(table(game).getByRole('alert')).toContainText('Rust Tide’s splash may run out of enemies');
});

test('the page is the same to the other player, whichever order was placed', async ({ context, site }) => {
  const seen = [];
  for (const order of ['Mobilize', 'Build']) {
    const game = new Game(await context.newPage(), site);
    await game.open('/play/the-scrap-run?seed=7');
    await game.takeDevice();
    await token(game, order).click();
    await game.click('D4');
    await expect(game.button(/^I am Harbor League/)).toBeEnabled();
    const passing = await markup(game);
    await game.takeDevice();
    await expect(token(game, 'Resupply')).toBeVisible();
    seen.push({ passing, planning: await markup(game) });

    await token(game, 'Resupply').click();
    await game.click('D4');
    await game.takeDevice();
    const pile = game.page.getByRole('list', { name: 'Orders on D4' }).getByRole('listitem');
    expect(await pile.evaluateAll((items) => items.map((item) => item.ariaLabel))).toEqual(['Face down', order]);
    await game.page.close();
  }
  expect(seen[1]).toEqual(seen[0]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('the full game begins with factions and purchases', async ({ game, page }) => {
    await game.open('/play/the-fallen-star?seed=7');
    const factions = page.getByRole('region', { name: 'Factions' });
    await factions.getByRole('button', { name: 'Pale Synod' }).click();
    await expect(factions.getByRole('button', { name: 'Pale Synod' })).toBeDisabled();
    await factions.getByRole('button', { name: 'Rust Tide' }).click();
    await page.getByRole('region', { name: 'Units to buy' }).getByRole('button', { name: 'Reliquary' }).click();
    await game.settled();
    await game.click('B4');
    await expect(game.prompt).toContainText('You have 6 credits.');
    for (const _ of [1, 2]) await game.answer('Finish buying').click();
    await expect(game.remark).toContainText('would start with no units');
    await game.answer(/anyway/).click();
    await expect(game.dialog('Pass the device')).toContainText('West');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

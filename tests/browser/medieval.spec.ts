import { expect, test, type Game } from './fixtures';
import { openFile } from './positions';

const DECLINE =
  /^(Play first|End .*|Hold fire|Let him go|Stay|No rally|Not now|Accept it|Refuse|Hold back|No more support.*)$/;

/** Passes up whatever is asked. What cannot be passed up, such as a recoil, takes its first choice. */
async function pass(game: Game) {
  const declining = game.answer(DECLINE);
  if ((await declining.count()) === 0) {
    if ((await game.choices.count()) === 0) await game.openChoices();
    return game.choices.first().click();
  }
  await declining.click();
  if (await game.answer(/anyway$/).isVisible()) await game.answer(/anyway$/).click();
}

async function passUntil(game: Game, done: () => Promise<boolean>) {
  for (let count = 0; count < 80 && !(await done()); count++) await pass(game);
}

const says = (game: Game, words: RegExp) => async () => words.test(await game.prompt.innerText());

/** The hexes to click for a choice: a target twice, since the first click only shows the odds. */
const CLICKS: [label: RegExp, clicks: (hexes: string[]) => string[]][] = [
  [/^(?:Shoot at|Attack) [^(]*\((\w+)\)(?: at \S+)?$/, ([target]) => [target, target]],
  [/^(?:Recoil|Flee|Fall) (?:to|into) (\w+)$/, (hexes) => hexes],
  [/^Pick [^(]*\((\w+)\)$/, (hexes) => hexes],
];

test('the outlaws win the ambush by clicking the board', async ({ game, page }) => {
  await game.open('/play/greenwood-ford?seed=7');
  await game.answer('Play first').click();

  await game.click('G3', 'B6');
  await expect(game.remark).toContainText('The line of fire is blocked at');
  await game.click('D6');
  await expect(page.locator('[data-part=forecast]')).toContainText('Armour: +1 to the roll.');
  await expect(page.locator('[data-part=forecast]')).toContainText(/% wounded/);
  await expect(game.log).not.toContainText('shot at');
  await game.answer('Cancel').click();

  await game.openChoices();
  const over = game.dialog('Battle over');
  for (let count = 0; count < 200 && !(await over.isVisible()); count++) {
    const [labels, prompt] = [await game.choices.allInnerTexts(), await game.prompt.innerText()];
    const fighting = /^outlaws/i.test(prompt) && /shoot|target|shot|melee/i.test(prompt);
    const wanted = fighting ? CLICKS : CLICKS.slice(1, 2);
    const [clicks] = wanted.flatMap(([pattern, clicksFor]) =>
      labels.flatMap((label) => (pattern.test(label) ? [clicksFor(pattern.exec(label)!.slice(1))] : [])),
    );
    if (clicks) await game.click(...clicks);
    else await pass(game);
  }
  await expect(over).toContainText(/Outlaws/);
  await expect(game.log).toContainText('Outlaws won.');
});

test('the besiegers breach a wall and burn a hut', async ({ game, page }) => {
  await game.open('/play/river-castle?seed=7');
  await game.answer('Play second').click();

  // The map opens close up, and the minimap looks elsewhere.
  const minimap = game.button(/^Minimap/);
  const before = await game.locate('AI18');
  await minimap.click({ position: { x: 30, y: 50 } });
  expect((await game.locate('AI18')).x).toBeGreaterThan(before.x);
  await game.button('Show the whole map').click();
  await expect(minimap).toBeHidden();

  await game.click('P17', 'AI18');
  await expect(page.locator('[data-part=forecast]')).toContainText('Chances: hit 80%, miss 20%.');
  await game.click('AI18');
  await expect(game.log).toContainText('Cracked curtain (AI18) was destroyed.');

  await passUntil(game, says(game, /Movement/));
  await game.click('AH32');
  await game.answer('Set fire').click();
  await game.click('AH33', 'AH33');
  await passUntil(game, says(game, /initiative in round 2/));
  await expect(game.log).toContainText('Fire broke out at AH33.');
  await passUntil(game, async () => (await game.log.innerText()).includes('Hut (AH33) was destroyed.'));
  await expect(game.log).toContainText('Hut (AH33) was destroyed.');

  await game.click('AI18');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('AI18 · Rubble');
});

test('a group moves together, and standing orders answer for defensive fire', async ({ game, page }) => {
  await game.open('/play/hill-field?seed=7');
  await game.answer('Play second').click();
  await game.button('Match and settings').click();
  const town = page.getByRole('group', { name: 'Town', exact: true });
  await town.getByRole('radiogroup', { name: 'Defensive fire' }).getByText('Never').click();
  await page.keyboard.press('Escape');

  await passUntil(game, says(game, /Movement/));
  const frame = await page.locator('[data-part=field]').boundingBox();
  await game.click('D8');
  await game.answer('Move a group').waitFor();
  const beside = await game.locate('F8');
  await page.mouse.move(beside.x, beside.y);
  await expect(page.locator('[data-part=tags] span')).toHaveText(/^\d+$/);
  // However many orders he has, the board stays where it was.
  expect(await page.locator('[data-part=field]').boundingBox()).toEqual(frame);
  await game.answer('Move a group').click();
  await expect(game.prompt).toContainText('4 men');
  await game.click('C8', 'H8');
  await expect(game.prompt).toContainText('3 men: pick a hex for Baron (D8)');
  await expect(page.locator('[data-part=phases] [aria-current]')).toHaveText('Move');
  await game.click('H8');
  await expect(game.log).toContainText('Baron (D8) made for H8.');
  await expect(game.log).toContainText('Knight (E7) made for I7.');
  await expect(game.log).not.toContainText(/Banner-bearer|shot at/);

  // The baron's archers are asked about the first man of a group, and then not until all have moved.
  await passUntil(game, says(game, /^Town.*Movement/is));
  await game.click('Q8');
  await game.answer('Move a group').click();
  await game.click('O8', 'O8');
  await game.button('Hold fire until they have all moved').click();
  await expect(game.prompt).toContainText(/^Town.*(Movement|pick a hex)/);
  await expect(game.log).toContainText('Guard (Q8) made for O8.');
  await expect(game.log).not.toContainText('shot at');
});

test('the annotated replay shows the cell that a charge read', async ({ game, page }) => {
  await game.open('/example/medieval');
  await page
    .getByRole('button', { name: /Reading the odds/ })
    .first()
    .click();
  await expect(page.getByRole('table', { name: 'Melee against foot' }).locator('td[aria-current]')).toHaveText(['DK']);
});

test('in the siege, a click that could mean two things asks which', async ({ game, page }) => {
  await game.open('/play/river-castle?seed=7');
  await game.answer('Play second').click();
  await game.button('Show the whole map').click();

  await game.click('S23', 'AM17');
  await expect(game.remark).toContainText('No friend can see Onager (AM17)');
  await expect(game.answer('All shoot…')).toBeVisible();
  await game.click('AH21');
  await expect(game.answer('Shoot at Crossbowman (AH21)')).toBeVisible();
  await expect(page.locator('[data-part=forecast] article')).toHaveCount(2);
  await game.answer('Shoot at Battlement (AH21)').click();
  await expect(game.log).toContainText('Catapult (S23) shot at Battlement (AH21)');

  await passUntil(game, says(game, /Movement/));
  await game.click('AD24', 'AE24');
  await expect(game.answer(/^Move to AE24/)).toBeVisible();
  await game.answer('Pick Hand ladder (AE24)').click();
  await expect(game.prompt).toContainText('Hand ladder (AE24)');
  await expect(game.log).not.toContainText('made for');
});

test('an opportunity attack is made by its Strike button, or by clicking the enemy', async ({ game, page }) => {
  const pieces = [
    { side: 'red', type: 'housecarl', hex: 'D3' },
    { side: 'blue', type: 'pikeman', hex: 'E3' },
    { side: 'blue', type: 'sapper', hex: 'D2' },
  ];
  const sides = [
    { id: 'red', name: 'Red', edge: 'west' },
    { id: 'blue', name: 'Blue', edge: 'east' },
  ];
  const map = { columns: 8, rows: 6 };
  // Red always has the initiative, and against his armour no roll below 1:1 can stop him.
  const rules = {
    profiles: { housecarl: { def: 99, grade: 'king', traits: ['armour'] } },
    grades: { king: { ini: 30 } },
  };
  const scenario = {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: 'medieval',
    title: 'Away',
    map,
    sides,
    pieces,
    rules,
  };
  await openFile(game, 'away.json', JSON.stringify(scenario));
  await game.button('Begin the battle').click();
  await game.answer('Play first').click();
  await expect(game.answer('Kneel (2 MP)')).toBeVisible();
  await game.click('B3', 'B3');

  await expect(game.prompt).toContainText('Strike at him?');
  await expect(game.answer(/^Strike at/)).toHaveCount(2);
  await game.answer(/^Strike at .*Pikeman/).click();
  await expect(game.log).toContainText('Opportunity attack: Pikeman (E3) attacked Housecarl (D3).');
  await game.click('D3');
  await expect(page.locator('[data-part=forecast]')).toContainText('Sapper (D2): ATT 5.');
  await game.click('D3');
  await expect(game.log).toContainText('Opportunity attack: Sapper (D2) attacked Housecarl (D3).');
});

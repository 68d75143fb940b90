import type { Game } from './fixtures';

/** Rome's heavy infantry at E5 faces light infantry at E4; its archers at C6 have a wood between them and C4. */
export const FACE_OFF = {
  format: 'hexfield-scenario',
  version: 1,
  ruleset: 'ancients',
  title: 'Face-off',
  map: { columns: 9, rows: 7, terrain: { forest: ['C7'] } },
  sides: [
    { id: 'south', name: 'Rome', edge: 'south', command: 4, banners: 3 },
    { id: 'north', name: 'Gauls', edge: 'north', command: 4, banners: 3 },
  ],
  pieces: [
    { side: 'south', type: 'heavy-infantry', hex: 'E5' },
    { side: 'south', type: 'archers', hex: 'D7' },
    { side: 'north', type: 'light-infantry', hex: 'E4' },
    { side: 'north', type: 'medium-infantry', hex: 'B7' },
    { side: 'north', type: 'medium-infantry', hex: 'F4' },
    { side: 'north', type: 'medium-infantry', hex: 'F3' },
  ],
};

export async function openFile(game: Game, name: string, content: string | Buffer) {
  await game.open('/');
  await game.page
    .getByLabel('Open a file')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

export async function playCard(game: Game, name: string | RegExp) {
  const card = game.hand.getByRole('button', { name }).first();
  await card.click();
  await card.click();
}

/**
 * The skirmish, with Rome's heavy infantry and Tribune marched up to E4 and its attack on F3 previewed.
 * With this seed Rome holds Three Centre.
 */
export async function upToAttack(game: Game, hands = 'open', renderer = 'canvas') {
  await game.open(`/play/skirmish?seed=7&hands=${hands}`, renderer);
  if (hands === 'hidden') await game.takeDevice();
  await playCard(game, /^Three Centre/);
  await game.click('E5');
  await game.answer('Done ordering').click();
  await game.answer('Done ordering anyway').click();
  await game.click('E5', 'E4', 'E4', 'F3');
}

export async function downloaded(game: Game, click: () => Promise<void>) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

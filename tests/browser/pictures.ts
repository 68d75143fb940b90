import type { Page } from 'playwright/test';
import type { Game } from './fixtures';

/** The board's canvas once it is still, with the pointer out of the way. */
export async function boardPicture(game: Game): Promise<Buffer> {
  await game.page.mouse.move(0, 0);
  await game.settled();
  return game.page.locator('.battlefield canvas').screenshot();
}

/** The same at one size and over everything else, whatever the panels hold. Nothing else can be clicked after it. */
export async function boardAlone(game: Game): Promise<Buffer> {
  await game.settled();
  await game.page.locator('.battlefield').evaluate(async (element: HTMLElement) => {
    Object.assign(element.style, { position: 'fixed', inset: '40px', width: '800px', height: '500px', zIndex: '99' });
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
  return boardPicture(game);
}

/** The share of pixels in which two pictures plainly differ. It refuses pictures of unlike size, and a blank one. */
export function unlikeShare(page: Page, ...pictures: [Buffer, Buffer]): Promise<number> {
  return page.evaluate(
    async (encoded) => {
      const [one, other] = await Promise.all(
        encoded.map(async (text) => {
          const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))]));
          const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
          pen.drawImage(image, 0, 0);
          return pen.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      if (one.length !== other.length) throw new Error('The pictures differ in size.');
      if (new Set(new Uint32Array(one.buffer)).size < 1000) throw new Error('The picture is all but blank.');
      // Ground kept from another zoom is resampled, which shifts its edges by less than this.
      let unlike = 0;
      for (let at = 0; at < one.length; at += 4) {
        if ([0, 1, 2].some((part) => Math.abs(one[at + part] - other[at + part]) > 64)) unlike++;
      }
      return (4 * unlike) / one.length;
    },
    pictures.map((picture) => picture.toString('base64')),
  );
}

// A published page is the viewer with a document inside it. The viewer runs no rule, so it serves any game.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Replay } from './replay';
import type { Sheet } from './sheet';

export type Published = Replay | Sheet;

const SLOT = '<script id="document" type="text/plain">';

/** `viewer` is the built viewer.html. Nothing of the designer's reaches the markup but the title, escaped. */
export function pageOf(viewer: string, published: Published): string {
  if (!viewer.includes(SLOT)) throw new Error('The viewer is missing from this copy of Hexfield. Build it again.');
  const title = published.scenario.title.replaceAll(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const packed = btoa(strFromU8(gzipSync(strToU8(JSON.stringify(published)), { level: 9, mtime: 0 }), true));
  return viewer.replace(SLOT, () => SLOT + packed).replace('<title>', () => `<title>${title}`);
}

export function unpacked(packed: string): Published {
  return JSON.parse(strFromU8(gunzipSync(strToU8(atob(packed), true))));
}

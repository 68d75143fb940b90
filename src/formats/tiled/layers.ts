import { LIMITS } from '../../engine/limits';
import { FileError } from '../file-error';
import { quote } from '../names';
import { CELL_BYTES, cellsOf, tileIdOf, type Block } from './cells';
import { field, flagOf, partsOf, textOf, wholeOf, wordOf, type Part } from './document';

/** Tiled's usual chunk. A smaller block costs as much to unpack, so it counts as this against the limit. */
const LEAST_CELLS = 16 * 16;

interface Layer {
  part: Part;
  where: string;
}

export interface Layers {
  /** The visible tile layers, from the bottom up. */
  painted: Layer[];
  /** A sentence for each thing that a scenario has no place for. */
  dropped: string[];
}

function objectsIn(layer: Part): string {
  const objects = partsOf(layer, 'objects');
  const names = objects.map((object) => textOf(object, 'name')).filter(Boolean);
  const some = names.slice(0, 5).map(quote).join(', ') + (names.length > 5 ? '…' : '');
  return `${objects.length.toLocaleString('en')} object${objects.length === 1 ? '' : 's'}${some && ` (${some})`}`;
}

function sortInto(layers: Layers, group: Part): void {
  for (const [index, part] of partsOf(group, 'layers').entries()) {
    const type = wordOf(part, 'type') || ('layers' in part ? 'group' : 'tilelayer');
    const name = textOf(part, 'name') ? quote(textOf(part, 'name')) : `number ${index + 1}`;
    if (type === 'objectgroup') layers.dropped.push(`Object layer ${name}, with ${objectsIn(part)}.`);
    else if (type === 'imagelayer') layers.dropped.push(`Image layer ${name}.`);
    else if (type !== 'group' && type !== 'tilelayer') {
      layers.dropped.push(`Layer ${name}, of the unknown type ${quote(type)}.`);
    } else if (flagOf(part, 'visible') === false) {
      layers.dropped.push(`Hidden ${type === 'group' ? 'group' : 'layer'} ${name}.`);
    } else {
      if (['offsetx', 'offsety'].some((key) => Number(textOf(part, key)))) {
        layers.dropped.push(`The offset of ${name}: its tiles stay in their cells.`);
      }
      if (type === 'group') sortInto(layers, part);
      else layers.painted.push({ part, where: `Layer ${name}` });
    }
  }
}

export function layersOf(map: Part): Layers {
  const layers: Layers = { painted: [], dropped: [] };
  sortInto(layers, map);
  return layers;
}

function blockOf(part: Part, where: string, x: number, y: number): Block {
  return { part, where, x, y, width: wholeOf(part, 'width', where, 0), height: wholeOf(part, 'height', where, 0) };
}

function blocksOf({ part, where }: Layer, map: Part): Block[] {
  const chunks = partsOf(part, 'chunks').map((chunk) => {
    const [x, y] = [wholeOf(chunk, 'x', `${where}: a chunk`), wholeOf(chunk, 'y', `${where}: a chunk`)];
    return blockOf(chunk, `${where}, chunk at ${x}, ${y}`, x, y);
  });
  const empty = !Array.isArray(field(part, 'data')) && textOf(part, 'data') === '';
  if (chunks.length > 0 || (empty && flagOf(map, 'infinite'))) return chunks;
  return [blockOf({ width: map.width, height: map.height, ...part }, where, 0, 0)];
}

/** Visits every cell that holds a tile, a higher layer's after a lower one's. */
export function eachTile(
  map: Part,
  layers: readonly Layer[],
  visit: (x: number, y: number, tile: number, where: string) => void,
): void {
  let bytes = 0;
  const blocks = layers.flatMap((layer) => blocksOf(layer, map).map((block) => ({ layer, block })));
  for (const { layer, block } of blocks) {
    bytes += Math.max(block.width * block.height, LEAST_CELLS) * CELL_BYTES;
    if (bytes > LIMITS.fileBytes) {
      throw new FileError(`${layer.where} takes the map past the limit of ${LIMITS.fileBytes / 2 ** 20} MB unpacked.`);
    }
  }
  for (const { layer, block } of blocks) {
    cellsOf(block, layer.part).forEach((cell, index) => {
      const tile = tileIdOf(cell);
      if (tile) visit(block.x + (index % block.width), block.y + Math.floor(index / block.width), tile, layer.where);
    });
  }
}

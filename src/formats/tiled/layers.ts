import { LIMITS } from '../../engine/scenario/limits';
import { FileError } from '../file-error';
import { quote } from '../names';
import { CELL_BYTES, cellsOf, tileIdOf, type Block } from './cells';
import { field, flagOf, partsOf, textOf, wholeOf, wordOf, type Part } from './document';

/** Tiled's usual chunk. A smaller block costs as much to unpack, so it counts as this against the limit. */
const LEAST_CELLS = 16 * 16;

export interface Layer {
  part: Part;
  /** Its own name, with a number if it has none or shares it. */
  name: string;
  where: string;
  hidden: boolean;
}

export interface Layers {
  /** The tile layers, from the bottom up. */
  painted: Layer[];
  /** A sentence for each thing that a scenario has no place for, and for each hidden layer or group, with its layers. */
  dropped: { remark: string; unless?: Layer[] }[];
}

function objectsIn(layer: Part): string {
  const objects = partsOf(layer, 'objects');
  const names = objects.map((object) => textOf(object, 'name')).filter(Boolean);
  const some = names.slice(0, 5).map(quote).join(', ') + (names.length > 5 ? '…' : '');
  return `${objects.length.toLocaleString('en')} object${objects.length === 1 ? '' : 's'}${some && ` (${some})`}`;
}

function sortInto(layers: Layers, group: Part, hidden: boolean): void {
  const { painted, dropped } = layers;
  const drop = (remark: string, unless?: Layer[]): void => {
    if (!hidden) dropped.push({ remark, unless });
  };
  for (const [index, part] of partsOf(group, 'layers').entries()) {
    const type = wordOf(part, 'type') || ('layers' in part ? 'group' : 'tilelayer');
    const name = textOf(part, 'name') ? quote(textOf(part, 'name')) : `number ${index + 1}`;
    if (type === 'objectgroup') drop(`Object layer ${name}, with ${objectsIn(part)}.`);
    else if (type === 'imagelayer') drop(`Image layer ${name}.`);
    else if (type !== 'group' && type !== 'tilelayer') drop(`Layer ${name}, of the unknown type ${quote(type)}.`);
    else {
      const [shown, before] = [flagOf(part, 'visible') !== false, painted.length];
      if (shown && ['offsetx', 'offsety'].some((key) => Number(textOf(part, key)))) {
        drop(`The offset of ${name}: its tiles stay in their cells.`);
      }
      if (type === 'group') sortInto(layers, part, hidden || !shown);
      else painted.push({ part, name: textOf(part, 'name'), where: `Layer ${name}`, hidden: hidden || !shown });
      if (!shown) drop(`Hidden ${type === 'group' ? 'group' : 'layer'} ${name}.`, painted.slice(before));
    }
  }
}

export function layersOf(map: Part): Layers {
  const layers: Layers = { painted: [], dropped: [] };
  sortInto(layers, map, false);
  const taken = new Set(['']);
  for (const [index, layer] of layers.painted.entries()) {
    if (taken.has(layer.name)) layer.name = `${layer.name || 'Layer'} ${index + 1}`;
    taken.add(layer.name);
  }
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
  visit: (x: number, y: number, tile: number, layer: Layer) => void,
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
      if (tile) visit(block.x + (index % block.width), block.y + Math.floor(index / block.width), tile, layer);
    });
  }
}

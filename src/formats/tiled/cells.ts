import { FileError } from '../file-error';
import { quote } from '../names';
import { COMPRESSIONS } from './compression';
import { field, wordOf, type Part } from './document';

export const CELL_BYTES = 4;

/** A rectangle of cells: a whole layer, or one chunk of an infinite one. */
export interface Block {
  /** Names it in a complaint. */
  where: string;
  x: number;
  y: number;
  width: number;
  height: number;
  part: Part;
}

/** A cell without its top four bits, which flip and turn the picture. 0 is empty. */
export function tileIdOf(cell: number): number {
  return cell & 0x0fff_ffff;
}

function wrongCount({ where, width, height }: Block, count: number): FileError {
  const found = count > width * height ? 'more than that' : `only ${Math.floor(count).toLocaleString('en')}`;
  return new FileError(`${where} is ${width} × ${height} cells, but its data holds ${found}.`);
}

function fromList(block: Block, values: readonly unknown[]): number[] {
  const { where, x, y, width, height } = block;
  const size = width * height;
  const cells = values.slice(0, size).map((value, index) => {
    const cell = typeof value === 'string' && /^\s*-?\d+(\.0+)?\s*$/.test(value) ? Number(value) : value;
    // Some tools write a flipped tile as a signed number.
    if (typeof cell === 'number' && Number.isInteger(cell) && cell < 2 ** 32 && cell >= -(2 ** 31)) {
      if (cell >= 0 || cell < -(2 ** 24)) return cell;
    }
    const place = `${x + (index % width)}, ${y + Math.floor(index / width)}`;
    const found = quote(typeof value === 'string' ? value.trim() : value);
    throw new FileError(`${where}, cell ${place}: ${found} is not a tile id.`);
  });
  if (values.length !== size) throw wrongCount(block, values.length);
  return cells;
}

function fromBase64(block: Block, text: string, compression: string): number[] {
  const expand = COMPRESSIONS.get(compression);
  if (!expand) {
    throw new FileError(`${block.where} is compressed with ${quote(compression)}; only zlib, gzip and zstd are read.`);
  }
  const size = block.width * block.height;
  let bytes: Uint8Array;
  try {
    const binary = atob(text);
    const packed = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
    bytes = expand(packed, size * CELL_BYTES);
  } catch {
    throw new FileError(`${block.where} has ${compression || 'base64'} data that is damaged or cut short.`);
  }
  if (bytes.length !== size * CELL_BYTES) throw wrongCount(block, bytes.length / CELL_BYTES);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: size }, (_, index) => view.getUint32(index * CELL_BYTES, true));
}

/** A block's cells, row by row, in whichever way its layer encodes them. */
export function cellsOf(block: Block, layer: Part): number[] {
  const data = field(block.part, 'data');
  if (Array.isArray(data)) return fromList(block, data);
  if (typeof data !== 'string' || data.trim() === '') return fromList(block, []);
  const encoding = wordOf(layer, 'encoding');
  if (encoding === 'base64') return fromBase64(block, data, wordOf(layer, 'compression'));
  if (encoding !== 'csv' && encoding !== '') {
    throw new FileError(`${block.where} is encoded as ${quote(encoding)}; only csv and base64 are read.`);
  }
  const values = data.trim().split(/\s*,\s*|\s+/, block.width * block.height + 2);
  return fromList(block, values.at(-1) === '' ? values.slice(0, -1) : values);
}

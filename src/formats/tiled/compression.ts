import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate';
import { Decompress } from 'fzstd';
import { inflate, type Unpacker } from '../inflate';

/** Gives little more than `size` bytes. Throws on damaged data. */
type Expand = (packed: Uint8Array, size: number) => Uint8Array;

/** fflate checks no checksum, so the one at the end is compared with that of the result, packed again. */
function deflated(unpacker: Unpacker, pack: typeof zlibSync, checksum: number): Expand {
  return (packed, size) => {
    const bytes = inflate(unpacker, packed, size);
    const [given, found] = [packed, pack(bytes, { level: 0 })].map((whole) => whole.subarray(-checksum).join());
    if (bytes.length <= size && given !== found) throw new Error('The checksum differs.');
    return bytes;
  };
}

/** Enough for 32 MB. */
const MOST_BLOCKS = 256;

/**
 * fzstd takes all the memory that a frame's header asks for, up to 2 GB, and moves it for every block. So it is given
 * the first frame alone, under a header that asks for what the layer needs (RFC 8878, 3.1.1).
 */
const zstd: Expand = (packed, size) => {
  const flags = packed[4] ?? 0;
  const whole = (flags >> 5) & 1;
  const start = 6 - whole + [0, 1, 2, 4][flags & 3]! + [whole, 2, 4, 8][flags >> 6]!;
  let end = start;
  for (let blocks = 0, last = 0; !last; blocks++) {
    const header = packed[end]! | (packed[end + 1]! << 8) | (packed[end + 2]! << 16);
    last = header & 1;
    end += 3 + (((header >> 1) & 3) === 1 ? 1 : header >> 3);
    if (end > packed.length || blocks === MOST_BLOCKS) throw new Error('The frame has no end.');
  }
  const frame = new Uint8Array(6 + end - start);
  frame.set([...packed.subarray(0, 4), 0, Math.max(0, Math.ceil(Math.log2(size + 1)) - 10) << 3]);
  frame.set(packed.subarray(start, end), 6);
  return inflate((take) => new Decompress(take), frame, size);
};

export const COMPRESSIONS = new Map<string, Expand>([
  ['', (bytes) => bytes],
  ['zlib', deflated((take) => new Unzlib(take), zlibSync, 4)],
  ['gzip', deflated((take) => new Gunzip(take), gzipSync, 8)],
  ['zstd', zstd],
]);

import { deflateSync, gzipSync } from 'node:zlib';

// Writes maps as Tiled does. A layer is rows of cells, from the top.

export function cellBytes(cells) {
  return Buffer.from(Uint32Array.from(cells).buffer);
}

/** A zstd frame of one stored block. */
function zstd(bytes) {
  const block = Buffer.alloc(3);
  block.writeUIntLE((bytes.length << 3) | 1, 0, 3);
  return Buffer.concat([Buffer.from('28b52ffd0038', 'hex'), block, bytes]);
}

const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };

export const ENCODINGS = ['plain', 'csv', 'base64', 'base64 zlib', 'base64 gzip', 'base64 zstd'];

function encoded(rows, how, xml) {
  const [encoding, compression = ''] = how.split(' ');
  if (encoding === 'base64') return PACKERS[compression](cellBytes(rows.flat())).toString('base64');
  if (!xml) return rows.flat();
  if (encoding === 'csv') return `\n${rows.join(',\n')}\n`;
  return rows.flatMap((row) => row.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>'))).join('');
}

function codes(how) {
  const [encoding, compression] = how.split(' ');
  return encoding === 'plain' ? {} : { encoding, ...(compression && { compression }) };
}

const sizeOf = (rows) => ({ width: rows[0].length, height: rows.length });

export function tag(name, attributes, inside = '') {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${String(value)}"`);
  return `<${name}${written.join('')}>${inside}</${name}>\n`;
}

/** `chunks` are `[x, y, rows]`. */
export function xmlLayer({ rows, chunks, how = 'csv', ...rest }) {
  const data = chunks?.map(([x, y, part]) => tag('chunk', { x, y, ...sizeOf(part) }, encoded(part, how, true)));
  const inside = tag('data', codes(how), data?.join('') ?? encoded(rows, how, true));
  return tag('layer', { name: 'Ground', ...sizeOf(rows ?? [[0]]), ...rest }, inside);
}

export function jsonLayer({ rows, chunks, how = 'csv', ...rest }) {
  const cells = chunks
    ? { chunks: chunks.map(([x, y, part]) => ({ x, y, ...sizeOf(part), data: encoded(part, how) })) }
    : { ...sizeOf(rows), data: encoded(rows, how) };
  return { type: 'tilelayer', name: 'Ground', ...codes(how), ...cells, ...rest };
}

const HEXAGONAL = { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd' };

export function tmx(inside, map = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag('map', { ...HEXAGONAL, ...map }, inside)}`;
}

export function tmj(layers, map = {}) {
  return JSON.stringify({ type: 'map', ...HEXAGONAL, layers, ...map }, undefined, 1);
}

export const TILESET = tag(
  'tileset',
  { name: 'Country' },
  `<tile id="0" type="Grass"/>
  <tile id="1" class="Pine trees"/>
  <tile id="2"><image source="art\\hexSwamp_02.png"/></tile>
  <tile id="3"><properties>
    <property name="cost" type="int" value="2"/><property name="mood" value="calm"/><property name="Terrain" value="ford"/>
  </properties></tile>
  <wangsets><wangset name="Coast">
    <wangcolor name="Sand"/><wangcolor name="Ocean"/><wangtile tileid="4" wangid="0,1,0,2,0,2,0,2"/>
  </wangset></wangsets>`,
);

/** 8 × 8 cells, each its own index modulo 7, plus 1, as the `zstd` program compresses them. */
export const REAL_ZSTD = 'KLUv/QRorQAAwgEDhkIRERCv0+fyOHwBAQCEn5pOhuac+g==';

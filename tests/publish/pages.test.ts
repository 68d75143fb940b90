import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenario, startMatch, writeRecord } from '../../src';
import { tilesOf } from '../../src/app/print/paper';
import { NOBODY } from '../../src/engine';
import { branchesOf } from '../../src/engine/record/branches';
import { recordFor } from '../../src/engine/record/record-view';
import { openFile } from '../../src/formats/open';
import { RULESETS } from '../../src/games';
import { unpacked } from '../../src/publish/page';
import { replayOf } from '../../src/publish/replay';
import { sheetOf } from '../../src/publish/sheet';
import { listScenarios } from '../../src/library/load';
import { complaint, FORD, hexfield, json, saved, scratch } from '../cli/run';
import { frozenAt } from '../formats/frozen';
import { notesIn, playedOut } from '../formats/records';

const read = (name) => readFileSync(join(scratch, name), 'utf8');
const inside = (name): any => unpacked(/id="document"[^>]*>([^<]*)/.exec(read(name))![1]);
const sheetFor = async (file, viewer?) =>
  sheetOf(await loadScenario(typeof file === 'string' ? file : JSON.stringify(file)), viewer);

test('a full battle is one page of under 1.5 MB, which fetches nothing and replaces no file', async () => {
  await hexfield('simulate', 'zama', '--games', '1', '--record', '.');
  const args = ['publish', 'zama-seed1-0001.json', '--out', 'zama.html'];
  const { kind, bytes } = await json(...args);
  expect([kind, bytes]).toEqual(['replay', Buffer.byteLength(read('zama.html'))]);
  expect(bytes).toBeLessThan(1_500_000);
  expect(read('zama.html')).toContain("default-src 'none'");
  expect(inside('zama.html').record.moves).toHaveLength(JSON.parse(read('zama-seed1-0001.json')).moves.length);
  expect(await complaint(...args)).toContain('already exists');
});

test('a finished match keeps its notes and branches', async () => {
  const { setting, record }: any = await openFile(frozenAt(2)('ancients.record.json.gz'), RULESETS);
  const published: any = replayOf(setting, { ...record, hands: 'open' }).record;
  expect(branchesOf(published).map(({ name }) => name)).toEqual([undefined, 'Another way']);
  expect(notesIn(published)).toEqual([{ name: 'Here', text: 'A note.' }]);
});

test('X6.1: an unfinished match gives away no card, no ambush and no dice, even from a player’s own record', async () => {
  const setting = await loadScenario('trebia');
  const match = startMatch(setting);
  const secrets = [match.record.key!, 'Mago"', '"enter"', '"face":"'];
  const told = (record) => JSON.stringify({ ...replayOf(setting, record), messages: {}, look: {} });
  for (const secret of secrets) expect(JSON.stringify(match.record), secret).toContain(secret);
  for (const record of [match.record, recordFor(0, match.record)])
    for (const secret of secrets) expect(told(record), secret).not.toContain(secret);
  expect(told({ ...match.record, hands: 'open' })).not.toContain(match.record.key);
  expect(told(playedOut(match).record)).toContain('"face":"');
  const { stderr } = await hexfield('publish', saved('live.json', writeRecord(match.record)), '--out', 'live.html');
  expect(stderr).toContain('as a bystander saw it');
});

test('X6.1: a sheet has only the secrets that are asked for', async () => {
  const sheets = {
    none: [],
    rome: ['--secrets', 'Rome'],
    carthage: ['--secrets', 'carthage'],
    all: ['--secrets', 'all'],
  };
  for (const [name, flags] of Object.entries(sheets))
    await json('publish', 'trebia', '--out', `${name}.html`, ...flags);
  const knows = (name) => JSON.stringify(inside(`${name}.html`)).includes('Mago"');
  expect(Object.keys(sheets).map(knows)).toEqual([false, false, true, true]);
  expect(await complaint('publish', 'trebia', '--out', 'x.html', '--secrets', 'gaul')).toContain('"gaul"');
});

test('a designer’s words never become markup', async () => {
  const nasty = '</title></script><img src=x onerror=alert(1)> $& $` <!--';
  await json('publish', saved('nasty.json', { ...FORD, title: nasty, briefing: nasty }), '--out', 'nasty.html');
  expect(read('nasty.html')).not.toContain('<img');
  expect(inside('nasty.html').scenario).toMatchObject({ title: nasty, briefing: nasty });
});

test('a sheet has the forces, the terms, the changed tables, the author and the sources', async () => {
  const sheet = await sheetFor({
    ...FORD,
    author: 'A club',
    sources: ['One', 'Two'],
    rules: { units: { warriors: { dice: 2 } } },
  });
  expect(sheet).toMatchObject({ author: 'A club', sources: 'One, Two', viewer: NOBODY });
  expect(sheet.forces[1]).toMatchObject([{ name: 'Warriors', places: [{ hex: 'F5', strength: 3 }] }]);
  expect(sheet.terms).toContain('Rome: a hand of 5, and one banner to win.');
  expect(sheet.changes).toEqual([{ name: 'Units · Warriors · Dice', standard: '3', value: '2' }]);
  expect(sheet.options).toHaveLength(1);
  expect(sheet.terrain.map(({ name }) => name)).toEqual(['Forest', 'Ford']);
});

test('every shipped battle has a sheet that says how it is won, in whole sentences', async () => {
  for (const { id } of await listScenarios()) {
    const { terms, special } = await sheetFor(id, 'all');
    expect(terms.length, id).toBeGreaterThan(1);
    for (const line of terms) expect(line, id).toMatch(/^\S.* .*[^ ]\.$/);
    expect([...terms, ...special].join(), id).not.toMatch(/undefined|\{\{/);
  }
});

test.each([
  ['A4', 190, 270],
  ['Letter', 195.9, 252.4],
])('tiles on %s fit the page, overlap by 8 mm and cover the map', (paper: any, across, down) => {
  // 90 units are a hex, here 30 mm, so the map is 400 by 280 mm.
  const { rows, columns, tiles } = tilesOf({ x: -50, y: -60, width: 1200, height: 840 }, paper, 30);
  expect([rows, columns]).toEqual([2, 3]);
  for (const { box } of tiles) expect([box.width / 3 <= across, box.height / 3 <= down]).toEqual([true, true]);
  const [first, second, last] = [tiles[0].box, tiles[1].box, tiles.at(-1)!.box];
  expect([first.x, first.y]).toEqual([-50, -60]);
  expect((first.x + first.width - second.x) / 3).toBeCloseTo(8);
  expect(last.x + last.width).toBeCloseTo(1150);
  expect(last.y + last.height).toBeCloseTo(780);
});

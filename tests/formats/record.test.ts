import { expect, test } from 'vitest';
import { resume } from '../../src/engine/record/match';
import { checkRecord } from '../../src/formats/record-file';
import { writeRecord } from '../../src/formats/record-text';
import { after, duel, duelAfter, STEP } from '../engine/duel';
import { open, refusal } from './files';

// Moves 1 to 5 make one line. Move 6, the head, forks from move 1.
const first = duelAfter(STEP, 'draw', 'strike', 'show', 'pass');
const { record } = after(resume(first.setting, first.record, 1).match, 'draw');
const TEXT = writeRecord(record);

function changed(change) {
  const file = JSON.parse(TEXT);
  change(file);
  return file;
}

test.each([
  ['as written', TEXT],
  ['in UTF-16 with CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with a comment and a trailing comma', `// Ours\n${TEXT.replace(/\]\}\n$/, '],}')}`],
  ['with its keys in another order', Object.fromEntries(Object.entries(record).reverse())],
])('a record %s opens unchanged', async (_, file) => {
  const opened = await open(file);
  expect([opened.kind, opened.warnings]).toEqual(['record', []]);
  expect(opened.record).toEqual(record);
});

test('names, notes and keys of later versions are kept', async () => {
  const file = changed((it) =>
    Object.assign(it, { later: [1] }).moves.forEach((move) => (move.notes = { 0: { text: '<b>!</b>' } })),
  );
  expect(JSON.parse(writeRecord((await open(file)).record))).toEqual(file);
});

test('a record from a newer version is refused for that, whatever else it holds', async () => {
  const { message } = await refusal({ format: 'hexfield-record', version: 3, tree: {} });
  expect(message).toMatch(/^This record is from a newer version.*version 3/);
});

test('a record of a ruleset that is not here says so', async () => {
  expect((await refusal(changed((file) => (file.scenario.ruleset = 'chess')))).message).toMatch(/needs.*"chess"/);
});

test('a record cut short anywhere is called damaged', async () => {
  for (let end = 30; end < TEXT.length - 1; end += 97) {
    expect((await refusal(TEXT.slice(0, end))).message).toMatch(/^This record is damaged/);
  }
});

test.each([
  ['version', (file) => delete file.version],
  ['format', (file) => (file.format = 'hexfield-recorb')],
  ['moves', (file) => (file.moves = [])],
  ['head', (file) => (file.head = 7)],
  ['generator', (file) => (file.generator = [0, 0, 0, 0])],
  ['wording.messages.strike', (file) => (file.wording.messages.strike = {})],
  ['rules.hitOn', (file) => (file.rules.hitOn = 'x')],
  ['scenario.pieces[0].hex', (file) => (file.scenario.pieces[0].hex = 'Z9')],
  ['start', (file) => delete file.start],
  ['start.pieces[1].hex', (file) => (file.start.pieces[1].hex = 20)],
  ['start.pieces[1].type', (file) => (file.start.pieces[1].type = 'constructor')],
  ['start.pieces[0]', (file) => file.start.pieces.reverse()],
  ['moves[0]', (file) => delete file.moves[0].snapshot],
  ['moves[2]', (file) => (file.moves[2].parent = 2)],
  ['moves[2]', (file) => (file.moves[2].parent = null)],
  ['moves[2]', (file) => (file.moves[2] = null)],
  ['moves[2]', (file) => file.moves[1].events.push({ kind: 'end', winner: 0 })],
  ['moves[1].events[0].kind', (file) => (file.moves[1].events[0].kind = 'teleport')],
  ['moves[1].events[0].pieces[0]', (file) => (file.moves[1].events[0].pieces = [2])],
  ['moves[1].events[0].path[0]', (file) => (file.moves[1].events[0].path = [9])],
  ['moves[2].events[0].to', (file) => (file.moves[2].events[0].to = '__proto__')],
  ['moves[3].events[0]', (file) => (file.moves[3].events[0].faces[0] = 6)],
  ['moves[3].events[0].faces', (file) => (file.moves[3].events[0].faces = Array(101).fill(0))],
  ['moves[3].events[1].text.values.piece', (file) => (file.moves[3].events[1].text.values.piece = null)],
  ['moves[3].events[1].text.values.piece.piece', (file) => (file.moves[3].events[1].text.values.piece.piece = 5)],
  ['moves[4].events[0]', (file) => (file.moves[4].events[0].was.face = 'comet')],
])('damage at %s is found and named', async (path, damage) => {
  const { problems } = await refusal(changed(damage));
  expect(problems[0].message).toMatch(/damaged/);
  expect(problems[1].path).toBe(path);
});

test('checking a record leaves it as it was', () => {
  const file = JSON.parse(TEXT);
  checkRecord(duel, file);
  expect(file).toEqual(JSON.parse(TEXT));
});

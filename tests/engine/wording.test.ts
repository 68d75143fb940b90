import { expect, test } from 'vitest';
import { NOBODY } from '../../src/engine/state/board';
import { logLines } from '../../src/engine/text/log';
import { engineMessages } from '../../src/engine/text/messages';
import { eventsTo } from '../../src/engine/record/record';
import { text } from '../../src/engine/text/text';
import { eventFor } from '../../src/engine/view/view';
import { speaker, translator } from '../../src/engine/text/wording';
import { Grid } from '../../src/hex/grid';
import { duelAfter } from './duel';

const MESSAGES = {
  ...engineMessages,
  secret: 'SECRET',
  holds: '{{piece}} of {{side}} holds {{hex}}.',
  blocks_one: 'a block',
  blocks_other: '{{count}} blocks',
};

function sayingFor(name) {
  const scenario = { sides: [{ name }, { name: 'Blue' }] };
  const pieces = [{ name }, { name: null, type: 'war-dogs' }];
  return speaker(MESSAGES, { scenario, grid: new Grid(13, 9), pieces: () => pieces });
}

test.each([
  '<b>Rome</b> & "Co"',
  '{{hex}}',
  '{{side}}',
  '{{- side}}',
  '$t(secret)',
  "$& $1 $$ $'",
  'secret',
  'a.b:c',
  '{{',
  'Ἀθῆναι 🐘',
])('the name %s stays as it was typed', (name) => {
  const say = sayingFor(name);
  const line = text('holds', { piece: { piece: 0 }, side: { side: 0 }, hex: { hex: 57 } });
  expect(say(line)).toBe(`${name} of ${name} holds F5.`);
  expect(say(text('verbatim', { text: line }))).toBe(`${name} of ${name} holds F5.`);
});

test('counts pick a plural, lists are joined, and a designer’s own type gets a name', () => {
  const blocks = [0, 1, 2].map((count) => text('blocks', { count }));
  expect(sayingFor('Red')([...blocks, { piece: 1 }])).toBe('0 blocks, a block, 2 blocks, War dogs');
});

test('a value that an older event lacks is left out, with the comma before it', () => {
  const translate = translator({ roll: 'Lance, {{man}}', left: '{{man}} left the wall. {{cause}}' });
  expect([translate('roll'), translate('left', { man: 'Hugh' })]).toEqual(['Lance', 'Hugh left the wall.']);
});

test('the log names drawn cards only to the side that drew them', () => {
  const events = eventsTo(duelAfter('draw', 'draw').record);
  const told = (viewer) => sayingFor('Red')(logLines(events.map((event) => eventFor(viewer, event))).at(-1).text);
  expect(told(0)).toMatch(/^Red drew (Sun|Moon|Star), (Sun|Moon|Star)\.$/);
  expect([told(1), told(NOBODY)]).toEqual(['Red drew 2 cards.', 'Red drew 2 cards.']);
});

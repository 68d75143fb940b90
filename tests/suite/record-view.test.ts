import { describe, expect, test } from 'vitest';
import { NOBODY, SIDES } from '../../src/engine/state/board';
import { repeating, seeded } from '../../src/engine/chance/chance';
import { same } from '../../src/engine/state/json';
import { logLines } from '../../src/engine/text/log';
import { act, resume, startMatch } from '../../src/engine/record/match';
import { eventsTo } from '../../src/engine/record/record';
import { holdsSecrets, readerOf, recordFor } from '../../src/engine/record/record-view';
import { decisionOf } from '../../src/engine/rules/reduce';
import { verify } from '../../src/engine/record/verify';
import { eventFor } from '../../src/engine/view/view';
import { openLink, packRecord } from '../../src/formats/link';
import { openFile } from '../../src/formats/open';
import { writeRecord } from '../../src/formats/record-text';
import { lastEvents, randomGame, RULESETS, SHIPPED } from './games';

const lastOf = (id) => SHIPPED.findLast(({ ruleset, file }) => ruleset.id === id && !file.triggers);
const fileFor = (viewer, { record }) => writeRecord(recordFor(viewer, record));

/** The same match so far, with another seed and other luck to come. */
const reseeded = (match) => ({ ...match, record: { ...match.record, seed: 99, generator: seeded(99).state() } });

/** Each case is a side, and two matches whose last moves differ only in a card that the side alone has seen. */
const TWINS = {
  // A15: the card drawn at the end of a turn.
  ancients: ({ match, action, next }) => {
    const draws = lastEvents(next).filter((event) => event.drawn);
    if (draws.length !== 1 || draws[0].card.seenBy !== 'owner') return [];
    const rolls = lastEvents(next).filter(({ kind }) => kind === 'roll');
    const twin = act(reseeded(match), action, (fair) => repeating(rolls, fair));
    const other = lastEvents(twin).find((event) => event.drawn);
    return other.card.face === draws[0].card.face ? [] : [[other.card.owner, next, twin]];
  },
  // S2.2: which order is laid face down on a sector.
  starfall: ({ match, side, choices, action, next }) => {
    if (action.kind !== 'order') return [];
    const other = choices.find(({ hex, order }) => hex === action.hex && order !== action.order);
    return other ? [[side, next, act(reseeded(match), other)]] : [];
  },
};

describe.each(Object.keys(TWINS))('%s, as one viewer has seen it', (id) => {
  const { setting, seed } = lastOf(id);
  const { decisions, last } = randomGame(setting, seed);
  const { record } = decisions.at(-1).match;

  test('two matches that differ only in what the viewer cannot see give the same file', () => {
    const twins = decisions.slice(0, 80).flatMap(TWINS[id]).slice(0, 4);
    expect(twins).toHaveLength(4);
    for (const [side, one, other] of twins) {
      for (const viewer of [1 - side, NOBODY]) expect(fileFor(viewer, one) === fileFor(viewer, other)).toBe(true);
      expect(fileFor(side, one) === fileFor(side, other)).toBe(false);
    }
  });

  test('a bystander cannot tell one seed from another, nor see a line that was given up', () => {
    const [one, other] = [1, 2].map((it) => startMatch(setting, { seed: it }));
    // Starfall's scenario sets its hands out, and Ancients deals them.
    expect(same(one.state.board, other.state.board)).toBe(id === 'starfall');
    const onward = act(other, decisionOf(setting, other.state).choices[0].action);
    expect(fileFor(NOBODY, one) === fileFor(NOBODY, { record: { ...onward.record, head: 0 } })).toBe(true);
  });

  test.each([...SIDES, NOBODY])('the file of viewer %i tells their log, and cannot be played on', async (viewer) => {
    const opened = await openFile(Buffer.from(fileFor(viewer, { record })), RULESETS);
    const seen = eventsTo(record).map((event) => eventFor(viewer, event));
    expect(same(logLines(eventsTo(opened.record)), logLines(seen))).toBe(true);
    expect(readerOf(opened.record)).toBe(viewer);
    expect(() => resume(opened.setting, opened.record)).toThrow(/only what .* had seen.*cannot be played on/);
    expect(() => verify(opened.setting, opened.record)).toThrow('cannot be played on');
  });

  test('it goes in a link, and gives no more to another viewer', async () => {
    const early = decisions[5].match;
    const linked = await openLink(packRecord(recordFor(0, early.record)), RULESETS);
    expect(JSON.parse(fileFor(0, linked))).toEqual(JSON.parse(fileFor(0, early)));
    expect(JSON.parse(fileFor(1, linked))).toEqual(JSON.parse(fileFor(NOBODY, early)));
  });

  test('secrets last until the end, and only with hidden hands', () => {
    expect([record, last.record, { ...record, hands: 'open' }].map(holdsSecrets)).toEqual([true, false, false]);
  });

  test('a file without its cards or its dice is damaged, unless it is a view', async () => {
    const passedOff = { ...recordFor(0, decisions[5].match.record), viewer: undefined };
    await expect(openFile(Buffer.from(writeRecord(passedOff)), RULESETS)).rejects.toThrow('damaged');
  });
});

test.each(['napoleonic', 'medieval'])('%s has no cards, and so no secrets', (id) => {
  expect(holdsSecrets(startMatch(lastOf(id).setting, { seed: 1, hands: 'hidden' }).record)).toBe(false);
});

import { describe, expect, test } from 'vitest';
import { logLines } from '../../src/engine/text/log';
import { act, resume, startMatch, undo, undoLock } from '../../src/engine/record/match';
import { boardAfter, eventsTo } from '../../src/engine/record/record';
import { decisionOf, IllegalAction } from '../../src/engine/rules/reduce';
import { verify } from '../../src/engine/record/verify';
import { settingOf } from '../../src/engine/scenario/setting';
import { speaker } from '../../src/engine/text/wording';
import { checkRecord } from '../../src/formats/record-file';
import { writeRecord } from '../../src/formats/record-text';
import { after, duel, duelAfter, duelScenario, duelWith, STEP } from './duel';

const settingWith = (tables) => settingOf(duelWith(tables), duelScenario());
const THREE_DICE = { units: { ...duel.rules.standard.units, 'heavy-spear': { strength: 9, dice: 3 } } };

test('changing an offered action does not put it on offer', () => {
  const match = duelAfter();
  const before = structuredClone(decisionOf(match.setting, match.state));
  const forged = Object.assign(decisionOf(match.setting, match.state)!.choices[0].action, { extra: 1 });
  expect(() => act(match, forged)).toThrow(IllegalAction);
  expect(decisionOf(match.setting, match.state)).toEqual(before);
});

describe('undo', () => {
  test('takes back a step, and leaves no trace of it', () => {
    const before = duelAfter('strike');
    expect(undo(after(before, STEP))).toEqual(before);
  });

  test.each([
    ['undo.start', []],
    ['undo.roll', ['strike']],
    ['undo.draw', ['draw']],
    ['undo.reveal', ['draw', 'show']],
    ['undo.side', ['pass']],
  ])('is locked with %s after %j', (key, actions) => {
    const match = duelAfter(...actions);
    expect(undoLock(match)).toEqual({ key });
    expect(undo(match)).toBe(match);
  });

  test('takes back a card shown when hands are open anyway', () => {
    const open = startMatch(settingWith({}), { seed: 1, hands: 'open' });
    expect(undo(after(open, 'draw', 'show')).state).toEqual(after(open, 'draw').state);
  });

  test('is locked once the game is over, and so is play', () => {
    const sure = settingWith({ hitOn: 1 });
    const over = after(startMatch(sure, { seed: 1 }), ...Array(5).fill('strike'));
    expect(over.state.board.outcome).toEqual({ winner: 0 });
    expect(undoLock(over)).toEqual({ key: 'undo.over' });
    expect(() => after(over, 'pass')).toThrow(IllegalAction);
  });
});

describe('resuming', () => {
  test('cannot re-roll: the next dice are those the match would have had', () => {
    const match = duelAfter('strike', 'pass', 'strike');
    const { match: resumed } = resume(match.setting, JSON.parse(JSON.stringify(match.record)));
    expect(after(resumed, 'strike', 'draw').record).toEqual(after(match, 'strike', 'draw').record);
  });

  test('stops before the move of this turn that a changed rule rejects, and says why', () => {
    const { match, difference } = resume(settingWith(THREE_DICE), duelAfter(STEP, 'strike').record);
    expect(difference).toEqual({ move: 2, reason: 'the rules now roll 3 dice, and the record has 2' });
    expect(match.state).toEqual(duelAfter(STEP).state);
    expect(match.record.moves).toHaveLength(3);
  });

  test('leaves earlier turns as they were played, whatever has changed', () => {
    const played = duelAfter('strike', 'pass', 'strike');
    const { match, difference } = resume(settingWith(THREE_DICE), played.record);
    expect(difference).toBeUndefined();
    expect(match.state).toEqual(played.state);
  });

  test('at an earlier move starts a new line and keeps the old', () => {
    const played = duelAfter(STEP, 'strike');
    const { record } = after(resume(played.setting, played.record, 1).match, 'pass');
    expect(record.moves.map((move) => move.parent)).toEqual([null, 0, 1, 1]);
    expect(boardAfter(record, 2)).toEqual(played.state.board);
  });
});

describe('verify', () => {
  const { record } = after(startMatch(settingWith({ hitOn: 1 }), { seed: 1 }), STEP, 'draw', 'strike', 'pass');

  test('accepts the rules that a record was played under, however they are now worded', () => {
    const reworded = structuredClone(record);
    reworded.moves[3].events.find((event) => event.kind === 'cue').text.key = 'older-words';
    expect(verify(settingWith({ hitOn: 1 }), reworded)).toBeUndefined();
  });

  test('finds the first move that other tables play differently', () => {
    expect(verify(settingWith({ hitOn: 1, ...THREE_DICE }), record)).toMatchObject({ move: 3 });
  });

  test('finds another set-up', () => {
    const weaker = { units: { ...duel.rules.standard.units, bow: { strength: 8, dice: 1 } } };
    expect(verify(settingWith({ hitOn: 1, ...weaker }), record)).toMatchObject({ move: 0 });
  });

  test.each([
    ['an action that was never on offer', 1, (move) => (move.action = { kind: 'step', to: 17 })],
    ['a result that the dice did not give', 3, (move) => (move.events.at(-1).strength = 1)],
    ['a card that is not in the deck', 2, (move) => (move.events[0].card.face = 'comet')],
  ])('finds %s', (_, id, tamper) => {
    const forged = structuredClone(record);
    tamper(forged.moves[id]);
    expect(verify(settingWith({ hitOn: 1 }), forged)).toMatchObject({ move: id });
  });
});

test('a record reads the same after the tables and the words have changed', () => {
  const played = after(startMatch(settingWith({ hitOn: 1 }), { seed: 1 }), 'strike');
  const today = { ...duelWith({ hitOn: 6, ...THREE_DICE }), messages: { hits_other: 'Ouch.' }, ruleBook: '' };
  const { setting, record } = checkRecord(today, JSON.parse(writeRecord(played.record)));
  const { pieces } = boardAfter(record);
  const say = speaker(record.wording.messages, { ...setting, grid: setting.map.grid, pieces: () => pieces });
  expect(say(logLines(eventsTo(record)).at(-1).text)).toBe('Bow takes 2 hits.');
  expect(pieces[1].strength).toBe(7);
  expect(record.wording.rules['D1.2']).toBe('Strike · Each high die hits.');
  expect(setting.rules).toEqual({ ...duel.rules.standard, hitOn: 1 });
});

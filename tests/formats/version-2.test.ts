import { describe, expect, test } from 'vitest';
import { branchesOf } from '../../src/engine/record/branches';
import { diceFault } from '../../src/engine/record/check-dice';
import { pendingIn, resume, startMatch } from '../../src/engine/record/match';
import { boardAfter } from '../../src/engine/record/record';
import { CannotResume, verify } from '../../src/engine/record/verify';
import { wordingOf } from '../../src/engine/text/wording';
import { linkedFile, openLink } from '../../src/formats/link';
import { openFile } from '../../src/formats/open';
import { RULESETS } from '../../src/games';
import { faultsIn } from '../../src/testing/words';
import { frozenAt } from './frozen';
import { linesOf, logOf, notesIn, playedOut } from './records';

// These files are what version 2 wrote, and `told` is what it showed of them.
const frozen = frozenAt(2);
const parsed = (name) => JSON.parse(String(frozen(name)));

describe.each([
  ['ancients', 'resign'],
  ['starfall', 'agreeDraw'],
  ['napoleonic', 'outOfTime'],
  ['medieval', undefined],
])('version 2 of %s', (id, concession) => {
  const [told, links] = [parsed(`${id}.told.json.gz`), parsed(`${id}.links.json`)];
  const open = (kind): Promise<any> => openFile(frozen(`${id}.${kind}`), RULESETS);

  test('a scenario with special rules opens whole, from a file or a link, and can be begun', async () => {
    const [{ setting }, file] = [await open('scenario.json'), parsed(`${id}.scenario.json`)];
    expect(setting.scenario).toEqual(file);
    expect(linkedFile(links.scenario)).toEqual(file);
    expect(pendingIn(startMatch(setting, { seed: 1 })).choices).not.toEqual([]);
  });

  test('a record with a key reads as it did, with its what-if and its note', async () => {
    const saved = await open('record.json.gz');
    const { record } = saved;
    expect(record).toEqual(parsed(`${id}.record.json.gz`));
    expect(logOf(saved)).toEqual(told.log);
    const [, whatIf] = branchesOf(record);
    expect(record.moves[whatIf.first]).toMatchObject({ name: 'Another way', luck: 'same', luckOf: record.head });
    expect(notesIn(record)).toEqual([{ name: 'Here', text: 'A note.' }]);
  });

  test('saved in mid-combat, with special rules in force, it resumes at the same decision and plays to its end', async () => {
    const { setting, record } = await open('record.json.gz');
    const { match, difference } = resume(setting, record);
    expect(difference).toBeUndefined();
    expect(pendingIn(match)).toMatchObject({ side: told.side, choices: told.choices });
    const ended = playedOut(match);
    expect(ended.state.board.outcome).not.toBeNull();
    expect(faultsIn(linesOf(ended.record), wordingOf(setting.ruleset, record.wording))).toEqual([]);
  });

  test('a link to one side’s record reads as it did, keeps its blanks, and cannot be played on', async () => {
    const seen = await openLink(links.record, RULESETS);
    expect([seen.record.viewer, logOf(seen)]).toEqual([told.viewer, told.seen]);
    expect(seen.record.scenario.pieces.map(({ type }) => type)).toContain('');
    expect(() => resume(seen.setting, seen.record)).toThrow(CannotResume);
  });

  test('a link to a combat reads as it did', async () => {
    expect(logOf(await openLink(links.combat, RULESETS))).toEqual(told.combat);
  });

  test('a hosted record reads as it did, with a move taken back, and its dice and moves check', async () => {
    const hosted = await open('hosted.json.gz');
    const { setting, record } = hosted;
    expect(logOf(hosted)).toEqual(told.hosted);
    expect(branchesOf(record)).toHaveLength(2);
    expect(boardAfter(record).outcome.reason).not.toEqual([]);
    if (concession) expect(record.moves[record.head].action).toEqual({ kind: concession });
    expect([diceFault(record, record.dice), verify(setting, record)]).toEqual([undefined, undefined]);
  });
});

test('version 2 of counters, saved in fog and in mid-combat, reads as it did and plays to its end', async () => {
  const [told, links, file] = ['told.json.gz', 'links.json', 'scenario.json'].map((name) => parsed(`counters.${name}`));
  const [scenario, saved]: any[] = await Promise.all(
    ['scenario.json', 'record.json.gz'].map((name) => openFile(frozen(`counters.${name}`), RULESETS)),
  );
  expect([scenario.setting.scenario, linkedFile(links.scenario)]).toEqual([file, file]);
  expect(logOf(saved)).toEqual(told.log);
  expect(logOf(await openLink(links.record, RULESETS))).toEqual(told.seen);
  expect(logOf(await openLink(links.combat, RULESETS))).toEqual(told.combat);
  const { match, difference } = resume(saved.setting, saved.record);
  expect([difference, pendingIn(match)]).toMatchObject([undefined, { side: told.side, choices: told.choices }]);
  expect(playedOut(match).state.board.outcome).not.toBeNull();
});

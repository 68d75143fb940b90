import { describe, expect, test } from 'vitest';
import { branchesOf } from '../../src/engine/record/branches';
import { act, resume, startMatch } from '../../src/engine/record/match';
import { pendingOf } from '../../src/engine/rules/reduce';
import { wordingOf } from '../../src/engine/text/wording';
import { linkedFile, openLink } from '../../src/formats/link';
import { openFile } from '../../src/formats/open';
import { pack } from '../../src/formats/packing';
import { RULESETS } from '../../src/games';
import { faultsIn } from '../../src/testing/words';
import { frozenAt } from './frozen';
import { linesOf, logOf, notesIn, playedOut } from './records';

// These files are what version 1 wrote, and `told` is what it showed of them.
const frozen = frozenAt(1);

describe.each(['ancients', 'starfall', 'napoleonic', 'medieval'])('version 1 of %s', (id) => {
  const [told, links] = ['told', 'links'].map((kind) => JSON.parse(String(frozen(`${id}.${kind}.json`))));
  const saved = () => openFile(frozen(`${id}.record.json.gz`), RULESETS);

  test('a scenario opens without a warning, from a file or a link, and can be begun', async () => {
    const file = frozen(`${id}.scenario.json`);
    const { setting, warnings } = await openFile(file, RULESETS);
    expect(warnings).toEqual([]);
    expect(setting.scenario).toMatchObject(JSON.parse(String(file)));
    expect(linkedFile(links.scenario)).toEqual(JSON.parse(String(file)));
    expect(pendingOf(setting, startMatch(setting, { seed: 1 }).state).choices).not.toEqual([]);
  });

  test('a record reads as it did, with its branch and its note, from a file or a link', async () => {
    for (const opened of [await saved(), await openLink(links.record, RULESETS)]) {
      expect(logOf(opened)).toEqual(told.log);
      expect(branchesOf(opened.record)).toHaveLength(2);
      expect(notesIn(opened.record)).toEqual([{ name: 'Here', text: 'A note.' }]);
    }
  });

  test('a match saved in mid-combat resumes at the same decision, and plays to its end', async () => {
    const { setting, record } = await saved();
    let { match, difference } = resume(setting, record);
    expect(difference).toBeUndefined();
    expect(pendingOf(setting, match.state)).toMatchObject({ side: told.side, choices: told.choices });
    match = playedOut(match);
    expect(match.state.board.outcome).not.toBeNull();
    // What is played today is told in the words that the record kept.
    expect(faultsIn(linesOf(match.record), wordingOf(setting.ruleset, record.wording))).toEqual([]);
  });

  test('today’s words can stand in for those that a short link left out', async () => {
    const { setting, record } = await saved();
    const today = wordingOf(setting.ruleset).messages;
    const neverInTheLog = /^(panel|no|mode|staff|note)\./;
    expect(Object.keys(record.wording.messages).filter((key) => !today[key] && !neverInTheLog.test(key))).toEqual([]);
    const bare = await openLink(pack(JSON.stringify({ ...linkedFile(links.combat), messages: {} })), RULESETS);
    expect(logOf(bare)).toHaveLength(told.combat.length);
    expect([...logOf(bare), ...logOf({ setting, record: { ...record, wording: undefined } })].join('\n')).not.toMatch(
      /\{\{/,
    );
  });

  test('a link to a combat reads as it did', async () => {
    expect(logOf(await openLink(links.combat, RULESETS))).toEqual(told.combat);
  });
});

test('a match saved under a rule since corrected reads as it did, and plays on from just before that rule', async () => {
  const saved = await openFile(frozen('medieval-knock-out.record.json.gz'), RULESETS);
  const { setting, record } = saved;
  expect(logOf(saved)).toContain('Archer (D3) had nowhere to recoil, and took a wound instead.');

  const resumed = resume(setting, record);
  let { match } = resumed;
  expect(resumed.difference.move).toBe(record.head);
  expect([match.record.head, match.record.moves]).toEqual([record.moves[record.head].parent, record.moves]);
  // M9.2: the same blow, with a 3 for a recoil, now stuns him.
  match = act(match, record.moves[record.head].action, (fair) => ({ ...fair, roll: () => [2] }));
  expect(match.state.board.pieces[1]).toMatchObject({ strength: 2, markers: ['stunned'] });
  expect(logOf(match)).toContain('Archer (D3) had nowhere to recoil, and was knocked out instead.');

  match = playedOut(match);
  expect(match.state.board.outcome).not.toBeNull();
});

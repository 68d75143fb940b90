import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { branchesOf } from '../../src/engine/record/branches';
import { seeded } from '../../src/engine/chance/chance';
import { logLines } from '../../src/engine/text/log';
import { act, resume, startMatch } from '../../src/engine/record/match';
import { boardAfter, eventsTo } from '../../src/engine/record/record';
import { pendingOf } from '../../src/engine/rules/reduce';
import { speaker, wordingOf } from '../../src/engine/text/wording';
import { linkedFile, openLink } from '../../src/formats/link';
import { openFile } from '../../src/formats/open';
import { pack } from '../../src/formats/packing';
import { RULESETS } from '../../src/games';
import { faultsIn } from '../suite/faults';

// These files are what version 1 wrote, and `told` is what it showed of them. Never regenerate them.
const frozen = (name) => readFileSync(new URL(`../fixtures/version-1/${name}`, import.meta.url));

const linesOf = (record) => logLines(eventsTo(record)).map(({ text }) => text);

function logOf({ setting, record }) {
  const { pieces } = boardAfter(record);
  const { messages } = wordingOf(setting.ruleset, record.wording);
  const say = speaker(messages, { scenario: setting.scenario, grid: setting.map.grid, pieces: () => pieces });
  return linesOf(record).map(say);
}

describe.each(['ancients', 'starfall', 'napoleonic', 'medieval'])('version 1 of %s', (id) => {
  const [told, links] = ['told', 'links'].map((kind) => JSON.parse(frozen(`${id}.${kind}.json`)));
  const saved = () => openFile(gunzipSync(frozen(`${id}.record.json.gz`)), RULESETS);

  test('a scenario opens without a warning, from a file or a link, and can be begun', async () => {
    const file = frozen(`${id}.scenario.json`);
    const { setting, warnings } = await openFile(file, RULESETS);
    expect(warnings).toEqual([]);
    expect(setting.scenario).toMatchObject(JSON.parse(file));
    expect(linkedFile(links.scenario)).toEqual(JSON.parse(file));
    expect(pendingOf(setting, startMatch(setting, { seed: 1 }).state).choices).not.toEqual([]);
  });

  test('a record reads as it did, with its branch and its note, from a file or a link', async () => {
    for (const opened of [await saved(), await openLink(links.record, RULESETS)]) {
      expect(logOf(opened)).toEqual(told.log);
      expect(branchesOf(opened.record)).toHaveLength(2);
      expect(opened.record.moves.flatMap(({ notes = {} }) => Object.values(notes))).toEqual([
        { name: 'Here', text: 'A note.' },
      ]);
    }
  });

  test('a match saved in mid-combat resumes at the same decision, and plays to its end', async () => {
    const { setting, record } = await saved();
    let { match, difference } = resume(setting, record);
    expect(difference).toBeUndefined();
    expect(pendingOf(setting, match.state)).toMatchObject({ side: told.side, choices: told.choices });
    const luck = seeded(1);
    for (let pending; (pending = pendingOf(setting, match.state));) {
      match = act(match, pending.choices[luck.below(pending.choices.length)]);
    }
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
  const saved = await openFile(gunzipSync(frozen('medieval-knock-out.record.json.gz')), RULESETS);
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

  const luck = seeded(1);
  for (let pending; (pending = pendingOf(setting, match.state));) {
    match = act(match, pending.choices[luck.below(pending.choices.length)]);
  }
  expect(match.state.board.outcome).not.toBeNull();
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCampaign, readCampaignDraft, writeCampaign } from '../../src/campaign/file';
import { readProgress } from '../../src/campaign/progress';
import { readBackup, readJson } from '../../src/formats/backup';
import { openFile, parseFile } from '../../src/formats/open';
import { RULESETS } from '../../src/games';
import { CAMPAIGNS } from '../../src/games/campaigns';

// Never regenerate these.
const frozen = (name: string) => readFileSync(new URL(`../fixtures/version-2/${name}`, import.meta.url));
const TEXT = String(frozen('ancients.campaign.json'));

const read = async (text: string) => readCampaign(parseFile(Buffer.from(text)), RULESETS);
function changed(change: (file: any) => unknown) {
  const file = JSON.parse(TEXT);
  change(file);
  return JSON.stringify(file, undefined, 1);
}

test('the frozen campaign opens, and is the same once written and read again', async () => {
  const { campaign, fields, warnings } = await read(TEXT);
  expect(fields.map(({ setting }) => setting.scenario.title)).toEqual(['The ford', 'Skirmish at the ford', 'The hill']);
  expect(warnings).toEqual([]);
  expect((await read(writeCampaign(campaign))).campaign).toEqual(campaign);
});

test('the frozen progress opens, and is refused if it runs past the end or is from a newer version', async () => {
  const backup = await readBackup(frozen('campaigns.backup.zip'));
  const file: any = readJson(await backup.read(backup.index.runs![0].file));
  expect((await readProgress(file, RULESETS)).fought).toMatchObject([
    { winner: 0, score: [1, 0], losses: [{}, { auxilia: 4 }] },
  ]);
  await expect(readProgress({ ...file, fought: Array(3).fill(file.fought[0]) }, RULESETS)).rejects.toThrow(
    'after the campaign’s end',
  );
  await expect(readProgress({ ...file, version: 2 }, RULESETS)).rejects.toThrow('newer version');
});

test.each([...CAMPAIGNS])('%s has no fault, and branches', async (_, load) => {
  const { campaign, warnings } = await readCampaign({ value: await load() }, RULESETS);
  expect(warnings).toEqual([]);
  expect(new Set(campaign.battles[0].after!.map(({ next }) => next)).size).toBe(2);
});

test('a campaign is read as leniently as a scenario, and so is a scenario inside it', async () => {
  const typed = `// Mine\n${TEXT}`
    .replace('"battles"', '"Battles"')
    .replace('"recovery": 50', '"recovery": "50"')
    .replace('"losses": true', '"losses": "TRUE"')
    .replace('"next": "hill"', '"next": " Hill", "victor": null')
    .replace('"skirmish"', '"Skirmish"')
    .replace('"hex": "E4"', '"hex": "e4"');
  expect((await read(typed)).campaign).toEqual((await read(TEXT)).campaign);
});

test.each<[string, (file: any) => unknown]>([
  [
    'battles[0].after[0].next: Unknown battle "hil". Did you mean "hill"?',
    (it) => (it.battles[0].after[0].next = 'hil'),
  ],
  ['battles[2].after[0].next: A branch must lead to a battle later', (it) => (it.battles[2].after[0].next = 'ford')],
  ['winner: Unknown side "roma". Did you mean "rome"?', (it) => (it.battles[0].after[0].winner = 'roma')],
  ['victor: A branch either has', (it) => (it.battles[0].after[0].victor = 'rome')],
  ['battles[1].scenario: Unknown scenario "zana". Did you mean "zama"?', (it) => (it.battles[1].scenario = 'zana')],
  ['battles[1].scenario: This is missing.', (it) => delete it.battles[1].scenario],
  ['battles[1].sides[1]: Name each side once.', (it) => (it.battles[1].sides = ['rome', 'rome'])],
  ['battles[1].id: The id "ford" is used twice.', (it) => (it.battles[1].id = 'ford')],
  ['battles[0].scenario.ruleset: ', (it) => (it.battles[0].scenario.ruleset = 'medieval')],
  ['ruleset: Unknown ruleset "chess"', (it) => (it.ruleset = 'chess')],
  ['needs at least one battle', (it) => (it.battles = [])],
  ['There are 51 battles: the limit is 50.', (it) => (it.battles = Array(51).fill({}))],
  ['newer version of Hexfield', (it) => (it.version = 2)],
])('it is refused with: %s', async (message, change) => {
  await expect(read(changed(change))).rejects.toThrow(message);
});

test('faults in the campaign and in its scenarios are reported at once, by line', async () => {
  const typed = TEXT.replace('"recovery": 50', '"recovery": 150').replace('"E4"', '"E40"');
  const lineOf = (part: string) => typed.split('\n').findIndex((line) => line.includes(part)) + 1;
  const { problems } = await read(typed).catch((error) => error);
  expect(problems).toMatchObject([
    { line: lineOf('150'), path: 'carry.recovery' },
    { line: lineOf('E40'), path: 'battles[0].scenario.pieces[0].hex' },
  ]);
});

test.each<[string, (file: any) => unknown]>([
  ['battles[1]: No branch leads to this battle.', (it) => (it.battles[0].after[1].next = 'hill')],
  ['after[1]: This branch is never taken', (it) => it.battles[0].after.reverse()],
  ['There is no branch for a win for Gauls or a draw', (it) => it.battles[0].after.pop()],
  ['The nearest known key is "story"', (it) => (it.stroy = '')],
])('it opens with the warning: %s', async (message, change) => {
  expect((await read(changed(change))).warnings.join('\n')).toContain(message);
});

test('a draft keeps its problems, and a campaign is not taken for a scenario', async () => {
  const draft = JSON.parse(changed((it) => Object.assign(it, { title: '', battles: [] })));
  expect(await readCampaignDraft(draft, RULESETS)).toEqual(draft);
  await expect(openFile(Buffer.from(TEXT), RULESETS)).rejects.toThrow('This is a campaign');
});

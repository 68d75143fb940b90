import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { carriedInto, resultOf } from '../../src/campaign/carry';
import { courseOf } from '../../src/campaign/course';
import { readCampaign } from '../../src/campaign/file';
import type { Fought } from '../../src/campaign/progress';
import { twoLegsOf } from '../../src/campaign/two-legs';
import { concede, startMatch } from '../../src/engine/record/match';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadRulesets, RULESETS } from '../../src/games';
import { CAMPAIGNS } from '../../src/games/campaigns';
import { recordGame } from '../../src/lab/simulate';

const planOf = (value: unknown) => readCampaign({ value }, RULESETS);
const rome = await planOf(await CAMPAIGNS.get('road-to-rome')!());
const won = (winner: number, score: number[], more = {}): Fought => ({
  winner,
  score,
  losses: [{}, {}],
  fallen: [[], []],
  ...more,
});

test('the first branch that fits the winner and the margin is taken', () => {
  const toCannae = Array(3).fill(won(0, [4, 3]));
  const after = (...fought: Fought[]) => courseOf(rome.campaign, fought);
  const nextAfter = (...fought: Fought[]) => rome.campaign.battles[after(...fought).next!].id;
  expect([0, 1, -1].map((winner) => nextAfter(won(winner, [2, 2])))).toEqual(['trebia', 'clastidium', 'clastidium']);
  expect(after(...toCannae, won(0, [7, 4])).end).toEqual({ victor: 0, byTally: false });
  expect(nextAfter(...toCannae, won(0, [7, 5]))).toBe('zama');
  // Rome wins the last battle, and is behind on the whole war.
  expect(after(...toCannae, won(0, [7, 5]), won(1, [6, 8]))).toMatchObject({
    tally: [25, 22],
    end: { victor: 0, byTally: true },
  });
});

test('without branches the list is followed, and without score the battles won decide', () => {
  const battles = ['a', 'b', 'c'].map((id) => ({ id }));
  const fought = [won(0, [9, 0]), won(1, [2, 3]), won(1, [2, 3])];
  expect(courseOf({ ...rome.campaign, carry: {}, battles }, fought)).toMatchObject({
    tally: [1, 2],
    end: { victor: 1 },
  });
});

async function skirmishAfter(carry: object, ...fought: Fought[]) {
  const { campaign, fields } = await planOf({ ...rome.campaign, carry, battles: [{ id: 'a', scenario: 'skirmish' }] });
  const { setting, tolls } = carriedInto(campaign, fields[0], fought);
  const pieces = setting.scenario.pieces.filter(({ side }) => side === 'carthage');
  const infantry = pieces.filter(({ type }) => type === 'medium-infantry').map(({ strength = 4 }) => strength);
  return { tolls, infantry, leaders: pieces.filter(({ type }) => type === 'leader').length };
}

test('losses are partly made good after each battle, spread evenly, and never more than half', async () => {
  // Carthage is the campaign's first side, and the scenario's second.
  const lost = (count: number) => won(0, [1, 0], { losses: [{ 'medium-infantry': count, camels: 9 }, {}] });
  expect(await skirmishAfter({ losses: true }, lost(7))).toMatchObject({
    infantry: [3, 3, 3],
    tolls: [{ weakened: [{ type: 'medium-infantry', loss: 3 }] }, { weakened: [] }],
  });
  expect((await skirmishAfter({ losses: true }, lost(7), lost(0))).infantry).toEqual([4, 4, 3]);
  expect((await skirmishAfter({ losses: true, recovery: 0 }, lost(20))).infantry).toEqual([2, 2, 2]);
  expect((await skirmishAfter({}, lost(20))).infantry).toEqual([4, 4, 4]);
});

test('a fallen leader stays away, if he is that side’s and leaders are carried', async () => {
  const fell = (...fallen: string[][]) => won(0, [1, 0], { fallen });
  expect(await skirmishAfter({ leaders: true }, fell(['Captain'], []), fell([], []))).toMatchObject({
    leaders: 0,
    tolls: [{ absent: ['Captain'] }, { absent: [] }],
  });
  expect((await skirmishAfter({ leaders: true }, fell([], ['Captain']))).leaders).toBe(1);
  expect((await skirmishAfter({}, fell(['Captain'], []))).leaders).toBe(1);
});

test('one whom a special rule names is not taken away', async () => {
  const skirmish: any = rome.ruleset.scenarios.skirmish;
  const pieces = skirmish.pieces.map((it) => (it.name === 'Captain' ? { ...it, id: 'chief' } : it));
  const scenario = { ...skirmish, pieces, triggers: [{ when: { lost: 'chief' }, then: [{ win: 'rome' }] }] };
  const { campaign, fields } = await planOf({ ...rome.campaign, battles: [{ id: 'a', scenario }] });
  const { setting, tolls } = carriedInto(campaign, fields[0], [won(0, [1, 0], { fallen: [['Captain'], ['Tribune']] })]);
  expect(tolls.map(({ absent }) => absent)).toEqual([[], ['Tribune']]);
  expect(setting.scenario.pieces).toHaveLength(pieces.length - 1);
});

test('a named unit’s losses count for its type, unless it will be missing by name', async () => {
  const skirmish: any = rome.ruleset.scenarios.skirmish;
  const guard = { side: 'rome', type: 'heavy-infantry', hex: 'A6', name: 'Guard' };
  const battles = [{ id: 'a', scenario: { ...skirmish, pieces: [guard, ...skirmish.pieces] } }];
  const { campaign, fields } = await planOf({ ...rome.campaign, battles });
  const { record } = concede(startMatch(fields[0].setting, { seed: 1 }), 0, { kind: 'agreeDraw' });
  const after = (event, leaders: boolean) => {
    const moves = record.moves.with(0, { ...record.moves[0], events: [...record.moves[0].events, event] });
    const { losses, fallen } = resultOf({ ...campaign, carry: { leaders } }, fields[0], { ...record, moves })!;
    return [losses[1], fallen[1]];
  };
  const destroyed = { kind: 'leave', piece: 0, zone: 'lost' };
  expect(after(destroyed, true)).toEqual([{}, ['Guard']]);
  expect(after(destroyed, false)).toEqual([{ 'heavy-infantry': 4 }, ['Guard']]);
});

test('a side that resigns concedes the whole score, in the seat that its player has in that leg', async () => {
  const { scenario } = checkScenario(rome.ruleset, rome.ruleset.scenarios.skirmish).setting;
  const { campaign, fields } = await planOf(twoLegsOf(scenario, '', ['One', 'Other']));
  const match = startMatch(fields[0].setting, { seed: 1 });
  expect(resultOf(campaign, fields[0], match.record)).toBeUndefined();
  const [resigned, drawn] = (['resign', 'agreeDraw'] as const).map((kind) => concede(match, 0, { kind }).record);
  expect(fields.map((field) => resultOf(campaign, field, resigned))).toEqual([won(1, [0, 3]), won(0, [3, 0])]);
  expect(resultOf(campaign, fields[1], drawn)).toEqual(won(-1, [0, 0]));
});

test('where no score wins, resigning concedes every piece; and an outright winner never counts for less', async () => {
  const medieval = (await loadRulesets()).find(({ id }) => id === 'medieval');
  const { scenario } = checkScenario(medieval, medieval.scenarios.harrowmere).setting;
  const { campaign, fields } = await planOf(twoLegsOf(scenario, '', ['One', 'Other']));
  const match = startMatch(fields[0].setting, { seed: 1 });
  const besiegers = scenario.pieces.filter(
    ({ side, type }) => side === 'besiegers' && type in medieval.rules.standard.profiles,
  );
  const resigned = concede(match, 1, { kind: 'resign' }).record;
  expect(resultOf(campaign, fields[0], resigned).score).toEqual([besiegers.length, 0]);

  const events = [
    { kind: 'track', track: 'points', side: 1, value: 3 },
    { kind: 'end', winner: 0 },
  ];
  const moves = resigned.moves.with(-1, { ...resigned.moves.at(-1), action: { kind: 'finish' }, events });
  expect(resultOf(campaign, fields[0], { ...resigned, moves }).score).toEqual([4, 3]);
});

test.each((await loadRulesets()).map((ruleset) => [ruleset.id, ruleset] as const))(
  'in %s, what one battle cost is missing from the next',
  async (id, ruleset) => {
    // With so many pieces, some type has more than the one that is never taken. A named unit of one step is a leader.
    const canThin = (file) =>
      ruleset
        .setup(checkScenario(ruleset, file).setting)
        .board.pieces.filter(({ id: at, strength }) => strength > 1 || !file.pieces[at]?.name).length > 6;
    const [scenario] = Object.entries<any>(ruleset.scenarios).find(([, file]) => canThin(file))!;
    const battles = [{ id: 'a', scenario }];
    const carry = { losses: true, recovery: 0 };
    const { campaign, fields } = await planOf({
      ...rome.campaign,
      ruleset: id,
      sides: [
        { id: 'a', name: 'A' },
        { id: 'b', name: 'B' },
      ],
      carry,
      battles,
    });
    const { setting } = fields[0];
    const { record, tally } = recordGame(
      { setting, bots: Array(2).fill(BOTS.get('greedy')), seed: 1, maxTurns: 2000 },
      0,
    );
    const result = resultOf(campaign, fields[0], record)!;
    expect(result.winner).toBe(tally.wins.indexOf(1));
    const next = carriedInto(campaign, fields[0], [result]);
    const strengthIn = (it) => ruleset.setup(it).board.pieces.reduce((sum, piece) => sum + piece.strength, 0);
    const told = next.tolls.flatMap(({ weakened }) => weakened).reduce((sum, { loss }) => sum + loss, 0);
    expect(told).toBeGreaterThan(0);
    expect(strengthIn(setting) - strengthIn(next.setting)).toBe(told);
  },
);

test.each([...CAMPAIGNS])('every battle of %s can begin after the worst losses', async (_, load) => {
  const { campaign, fields } = await planOf(await load());
  for (const field of fields) {
    const { pieces } = field.setting.scenario;
    const [losses, names] = [
      Object.fromEntries(pieces.map(({ type }) => [type, 999])),
      pieces.flatMap(({ name }) => name ?? []),
    ];
    const { setting, tolls } = carriedInto(campaign, field, [
      won(0, [0, 0], { losses: [losses, losses], fallen: [names, names] }),
    ]);
    expect(tolls.map(({ weakened }) => weakened.length > 0)).toEqual([true, true]);
    expect(startMatch(setting, { seed: 1 }).state.board.outcome).toBeNull();
  }
});

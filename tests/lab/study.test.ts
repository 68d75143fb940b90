import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../src';
import { addFindings, lengthOf, verdictOn, winRate, winRateChange } from '../../src/lab/findings';
import { excludes } from '../../src/lab/intervals';
import { shareOut } from '../../src/lab/share-out';
import { Study } from '../../src/lab/study';
import { CSV_TABLES, reportJson } from '../../src/lab/study-report';
import { boardAfter } from '../../src/engine/record/record';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadRulesets } from '../../src/games';
import ancients from '../../src/games/ancients';

const army = (side, hexes) =>
  ['medium-infantry', 'heavy-infantry', 'auxilia', 'medium-infantry'].map((type, at) => ({
    side,
    type,
    hex: hexes[at],
  }));

/** The same from either edge: half a turn of the board takes each piece to its twin. */
const MIRROR = {
  format: 'hexfield-scenario',
  version: 1,
  ruleset: 'ancients',
  title: 'Mirror',
  map: { columns: 5, rows: 5, missing: ['E2', 'E4'] },
  sides: [
    { id: 'south', name: 'South', edge: 'south', command: 4, banners: 2 },
    { id: 'north', name: 'North', edge: 'north', command: 4, banners: 2 },
  ],
  pieces: [...army('south', ['A4', 'B4', 'C4', 'D4']), ...army('north', ['D2', 'C2', 'B2', 'A2'])],
};
const WEAKENED = { ...MIRROR, pieces: MIRROR.pieces.slice(2) };

function planOf(files, more = {}, ruleset = ancients) {
  const scenarios = files.map((file) => checkScenario(ruleset, file).setting.scenario);
  return { scenarios, bots: ['random', 'random'], seed: 1, maxTurns: 2000, alternate: false, ...more };
}
const studyOf = (files, more) => new Study(ancients, planOf(files, more));

test('a mirrored scenario scores about half with the first player alternating, and removing units moves it', () => {
  const { findings } = studyOf([MIRROR, WEAKENED], { alternate: true }).play(0, 1000);
  const [even, uneven] = findings.totals;
  // Three standard deviations of 1,000 tosses.
  expect(Math.abs(winRate(even, 0).value - 0.5)).toBeLessThan(0.048);
  expect(even.tally.wins[0] + even.tally.wins[1]).toBe(1000);
  expect(winRate(uneven, 0).high).toBeLessThan(0.42);
  expect(winRateChange(findings, 0).high).toBeLessThan(-0.05);
  expect(winRateChange(findings, 1).low).toBeGreaterThan(0.05);
  expect(winRateChange(findings, 0).value).toBeCloseTo(winRate(uneven, 0).value - winRate(even, 0).value, 12);
});

test('a variant that changes nothing plays the very same games', () => {
  const { findings } = studyOf([MIRROR, { ...MIRROR, title: 'Twin' }]).play(0, 20);
  expect(findings.totals[1]).toEqual(findings.totals[0]);
  expect(findings).toMatchObject({ gained: [0, 0], lost: [0, 0] });
  expect(excludes(winRateChange(findings, 0), 0)).toBe(false);
});

test('results stay with a side, whichever plays first', () => {
  const turned = { ...WEAKENED, sides: WEAKENED.sides.toReversed() };
  const study = studyOf([WEAKENED, turned], { alternate: true });
  const { rows, findings } = study.play(0, 6);
  for (const { sides } of findings.totals) {
    expect(sides.map(({ units }) => units.get('medium-infantry').fielded)).toEqual([6, 12]);
  }
  for (const { game, endings } of rows) {
    for (const [which, { winner }] of endings.entries()) {
      const { record } = study.record(game, which);
      const ids = record.scenario.sides.map(({ id }) => id);
      expect(ids[0]).toBe((game + which) % 2 ? 'north' : 'south');
      expect(ids[boardAfter(record).outcome.winner]).toBe(['south', 'north'][winner]);
    }
  }
});

test('length counts only finished games', () => {
  expect(lengthOf(studyOf([MIRROR], { maxTurns: 1 }).play(0, 3).findings.totals[0])).toBeUndefined();
  const lengths = new Map([
    [10, 1],
    [2, 2],
    [4, 1],
  ]);
  expect(lengthOf({ lengths })).toEqual({ mean: 4.5, median: 3, shortest: 2, longest: 10 });
});

describe.each(await loadRulesets())('$id', (ruleset) => {
  const study = new Study(ruleset, planOf([Object.values(ruleset.scenarios)[0]], { alternate: true }, ruleset));
  const whole = study.play(0, 4);

  test('parts of a run add up to the whole exactly, recorded or not', () => {
    const [late, early] = [study.play(1, 3), study.play(0, 1, () => undefined)];
    expect(addFindings(late.findings, early.findings)).toEqual(whole.findings);
    expect([...early.rows, ...late.rows]).toEqual(whole.rows);
  });

  test('every loss is on the map, and no side deals more than the other takes', () => {
    const { sides } = whole.findings.totals[0];
    const sum = (numbers) => [...numbers].reduce((a, b) => a + b, 0);
    const total = (side, column) => sum([...sides[side].units.values()].map((totals) => totals[column]));
    for (const side of [0, 1]) {
      expect(sum(sides[side].losses)).toBe(total(side, 'taken'));
      expect(total(1 - side, 'dealt')).toBeLessThanOrEqual(total(side, 'taken'));
    }
    expect(total(0, 'dealt') + total(1, 'dealt')).toBeGreaterThan(0);
  });
});

test('exports name the sides, and a file’s text stays text in a spreadsheet', () => {
  const { findings, rows } = studyOf([MIRROR]).play(0, 8);
  const sides = [
    { id: '=1+1', name: '=Rome' },
    { id: '@a,"b"\nc', name: 'Carthage' },
  ];
  const report = { plan: { ...planOf([MIRROR]), scenarios: [{ ...MIRROR, sides }] }, findings };
  for (const [table, column] of Object.entries({ games: 'winner', units: 'side', hexes: 'side' })) {
    const cells = csvParse(CSV_TABLES[table](report, rows)).map((row) => row[column]);
    expect(new Set(cells)).toEqual(new Set(["'=1+1", '\'@a,"b"\nc']));
    const names = csvParse(CSV_TABLES[table](report, rows)).map((row) => [row[column], row[`${column}Name`]]);
    expect(Object.fromEntries(names)).toEqual({ "'=1+1": "'=Rome", '\'@a,"b"\nc': 'Carthage' });
  }
  expect(reportJson(report)).toHaveProperty('sideNames', { '=1+1': '=Rome', '@a,"b"\nc': 'Carthage' });
});

test.each([
  [[0, 4], 'greedy', { kind: 'tooFew' }],
  [[0, 4], 'random', { kind: 'tooFew' }],
  [[10, 90], 'greedy', { kind: 'favoured', side: 1 }],
  [[90, 10], 'random', { kind: 'outplayed', side: 0 }],
  [[52, 48], 'greedy', { kind: 'even' }],
  [[52, 48], 'random', { kind: 'evenUnlike' }],
])('only enough games between like bots judge a battle: %j, greedy against %s', (wins, other, verdict) => {
  expect(verdictOn({ wins }, ['greedy', other])).toMatchObject(verdict);
});

describe('sharing games out', () => {
  const numbers = (first, count) => Array.from({ length: count }, (_, index) => first + index);
  const handAfter = (ticks) => async (first, count) => {
    for (let tick = 0; tick < ticks; tick++) await Promise.resolve();
    return { rows: numbers(first, count) };
  };
  async function played(hands, stopAt = Infinity) {
    const [games, stopper] = [[], new AbortController()];
    const onPart = ({ rows }) => games.push(...rows) >= stopAt && stopper.abort();
    await shareOut(hands, { first: 5, games: 1000, onPart, signal: stopper.signal, now: () => 0 });
    return games;
  }

  test('each game is reported once and in order, however uneven the threads', async () => {
    expect(await played([handAfter(30), handAfter(1), handAfter(7)])).toEqual(numbers(5, 1000));
  });

  test('a stopped run is a shorter run, and does not wait for a thread that is busy', async () => {
    expect(await played([handAfter(1), () => new Promise(() => undefined)], 1)).toEqual([5]);
  });

  test('a thread’s failure ends the run', async () => {
    await expect(played([handAfter(1), () => Promise.reject(new Error('broken'))])).rejects.toThrow('broken');
  });
});

test('the first move is counted for whoever had it, where the dice decide (M3.3)', async () => {
  const { ruleset, scenario } = await loadScenario('greenwood-ford');
  const study = new Study(ruleset, planOf([scenario], { bots: ['greedy', 'greedy'] }, ruleset));
  const [expected, openers] = [[0, 0], new Set()];
  const { findings } = study.play(0, 6, (record) => {
    const { side } = record.moves.flatMap(({ events }) => events).find(({ kind }) => kind === 'turn');
    const { winner } = boardAfter(record, record.head).outcome;
    openers.add(side);
    if (winner >= 0) expected[winner === side ? 0 : 1]++;
  });
  expect([findings.totals[0].winsByOrder, openers.size]).toEqual([expected, 2]);
});

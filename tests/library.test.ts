import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src';
import { FORD } from './cli/run';

const { act, attackOdds, decisionOf, loadMatch, loadScenario, logOf, simulate, startMatch, writeRecord } = library;
const textOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('docs/library.md lists every public name, and no other', () => {
  const exported = [...textOf('../src/index.ts').matchAll(/\{(.*?)\}/gs)].flatMap(([, names]) => names.split(','));
  const listed = [...textOf('../docs/library.md').matchAll(/^\| `(\w+)/gm)].map(([, name]) => name);
  expect(new Set(listed)).toEqual(new Set(exported.map((name) => name.replace('type ', '').trim())));
});

test('a scenario loads from an id, a value, text or bytes', async () => {
  const text = JSON.stringify(FORD);
  for (const source of [FORD, text, Buffer.from(text)]) expect((await loadScenario(source)).scenario).toEqual(FORD);
  const [{ id, title }] = await library.listScenarios();
  expect((await loadScenario(id)).scenario.title).toBe(title);
  await expect(loadScenario('skirmsh')).rejects.toThrow('Did you mean "skirmish"?');
  await expect(loadScenario({ ...FORD, sides: [] })).rejects.toThrow(library.FileError);
  await expect(loadMatch(FORD)).rejects.toThrow('loadScenario reads it');
});

test('a match is played, saved and loaded, and a side’s log keeps the other’s hand secret', async () => {
  const first = startMatch(await loadScenario(FORD), { seed: 1 });
  const match = act(first, decisionOf(first.setting, first.state).choices[0].action);
  expect((await loadMatch(writeRecord(match.record))).state).toEqual(match.state);
  expect(logOf(match, 0)).toContain('Carthage drew 5 cards.');
  expect(logOf(match)).not.toContain('Carthage drew 5 cards.');
  expect(() => act(match, { kind: 'cheat' })).toThrow(library.IllegalAction);
});

test('the reducer gives a state and its events as plain data, and nothing else', async () => {
  const { setting, state } = startMatch(await loadScenario(FORD), { seed: 1 });
  const result = library.reduce(setting, state, decisionOf(setting, state).choices[0].action, library.seeded(1));
  expect(Object.keys(result)).toEqual(['state', 'events']);
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

test('a prompt and a label are put into words', async () => {
  const match = startMatch(await loadScenario(FORD), { seed: 1 });
  const { prompt, choices } = decisionOf(match.setting, match.state);
  expect(library.say(match, prompt)).toMatch(/card/);
  expect(library.say(match, choices[0].label)).toMatch(/^Play /);
});

test('a bot can ask for the odds of a Starfall battle from its own view', async () => {
  const found = [];
  const curious = {
    choose(actions, seat) {
      const [setting, state] = [seat.setting, seat.view()];
      const attack = decisionOf(setting, state).choices.find(({ combat }) => combat);
      if (attack) found.push(library.oddsOf({ setting, state, action: attack.action, viewer: seat.side }));
      return attack?.action ?? actions[0];
    },
  };
  simulate(await loadScenario('ambush-at-the-core'), { bots: [curious, 'random'], games: 1 });
  expect(found[0].estimated.because).toBe('cards');
  expect(found[0].pieces.some(({ destroyed }) => destroyed > 0)).toBe(true);
});

test('two dice from archers at range hit a light unit on one face in six each', async () => {
  const pieces = [
    { side: 'south', type: 'archers', hex: 'F7' },
    { side: 'north', type: 'slingers', hex: 'F5' },
  ];
  const setting = await loadScenario({ ...FORD, map: { columns: 13, rows: 9 }, pieces });
  const target = attackOdds(setting, 'f7', 'F5').pieces.find(({ piece }) => piece === 1);
  // Two flags ask for four hexes of retreat, and F5 has them.
  expect(target.hurt).toBeCloseTo(1 - (5 / 6) ** 2, 9);
  const [from, to] = ['F7', 'F5'].map((label) => setting.map.grid.parse(label));
  expect(attackOdds(setting, from, to)).toEqual(attackOdds(setting, 'F7', 'F5'));
  expect(() => attackOdds(setting, from, 5000)).toThrow('"5000" is not a hex of this map.');
  expect(() => attackOdds(setting, 'F7', 'Z99')).toThrow('"Z99" is not a hex of this map.');
});

test('a bot of one’s own plays like a shipped one, and may not cheat', async () => {
  const setting = await loadScenario(FORD);
  const own = { choose: (choices, { generator }) => ({ ...choices[generator.below(choices.length)] }) };
  const play = (bot) => simulate(setting, { bots: [bot, 'random'], games: 5 });
  expect(play(own)).toEqual(play({ ...library.BOTS.get('random') }));
  expect(play(own).games).toBe(5);
  expect(() => play({ choose: () => ({ kind: 'win' }) })).toThrow(library.IllegalAction);
  expect(() => play('randm')).toThrow('Did you mean "random"?');
});

test.each(['game.ts', 'testing/index.ts'])('docs/adding-a-game.md names all that %s exports', (entry) => {
  const [source, manual] = [`../src/${entry}`, '../docs/adding-a-game.md'].map((path) =>
    readFileSync(new URL(path, import.meta.url), 'utf8'),
  );
  const lists = source.matchAll(/^export (?:type )?(?:\{([^}]*)\}|(?:\* as|function|interface) (\w+))/gm);
  const names = [...lists].flatMap(([, many, one = many]) => one.replaceAll('type ', '').match(/\w+/g)!);
  expect(names.length).toBeGreaterThan(3);
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});

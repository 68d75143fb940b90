import { expect, test, vi } from 'vitest';
import { NO_CHANCE } from '../../../src/engine/chance/chance';
import { act, startMatch } from '../../../src/engine/record/match';
import { decisionOf, pendingOf, reduce } from '../../../src/engine/rules/reduce';
import { Play } from '../../../src/engine/rules/runner';
import { settingOf } from '../../../src/engine/scenario/setting';
import { Grid } from '../../../src/hex/grid';
import medieval from '../../../src/games/medieval';
import { foesSeenBy, isSpotted, obstacles } from '../../../src/games/medieval/rules/sight';
import { being, rider, scenarioOf, skirmish } from './skirmish';

const counted = vi.hoisted(() => ({ lines: 0, steps: 0 }));

vi.mock('../../../src/hex/sight', async (original) => {
  const real: any = await original();
  return { ...real, sightShape: (...given) => (counted.lines++, real.sightShape(...given)) };
});
vi.mock('../../../src/games/medieval/rules/ground', async (original) => {
  const real: any = await original();
  return { ...real, stepCost: (...given) => (counted.steps++, real.stepCost(...given)) };
});

function workOf(play) {
  Object.assign(counted, { lines: 0, steps: 0 });
  play();
  return { ...counted };
}

const grid = new Grid(256, 20);
const block = (columns, rows) =>
  columns.flatMap((column) => rows.map((row) => grid.label(grid.at(column, row)))).join(' ');
const from = (first, count) => Array.from({ length: count }, (_, index) => first + index);

test('M1.4, M8.5: armies too far apart to fight trace no sight', () => {
  const [red, blue] = [0, 255].map((column) => ({ [block([column], from(0, 20))]: 'crossbowman' }));
  expect(workOf(() => skirmish({ red, blue, columns: 256, alone: true }).until('move', 3)).lines).toBe(0);
});

test('M5.3: the inner ranks of an army add no sight lines', () => {
  const linesFor = (ranks) => {
    const red = { [block(from(1, 12), from(9 - ranks, ranks))]: 'crossbowman' };
    const blue = { [block(from(1, 12), from(11, ranks))]: 'pikeman' };
    return workOf(() => skirmish({ red, blue, alone: true })).lines;
  };
  // Twice the men on each side make four times the pairs.
  expect(linesFor(8)).toBeLessThan(3 * linesFor(4));
});

test('M17.4: who can join a volley is worked out once, not for each who might call it', () => {
  const linesFor = (bowmen) => {
    const red = { [block([1], from(0, bowmen))]: { type: 'longbowman', quality: 'elite' }, Z1: 'pikeman' };
    const terrain = { wall: block([4], from(0, 20)).split(' ') };
    return workOf(() => skirmish({ red, blue: { 'Z10 Z12': 'pikeman' }, terrain, alone: true })).lines;
  };
  expect(linesFor(16)).toBeLessThan(2.2 * linesFor(8));
});

test('M4.1, M4.9, M7.1: moves, charges and marches cost no more than the ground they cover, at the greatest MVT', () => {
  const { shape } = (medieval.rules.schema as any).shape.horse;
  const rules = { horse: { sound: shape.sound.maxValue } };
  const red = { 'B5 B7 B9 B11': rider('knight') };
  const fight = skirmish({ red, blue: { 'T5 T9 T13': 'pikeman' }, rules });
  // A search prices each hex of a level map once.
  const search = fight.setting.map.grid.size;
  expect(workOf(() => expect(fight.can('B5', 'charge T5')).toBe(true)).steps).toBeLessThan(4 * search);
  fight.order('B5', 'call march');
  expect(workOf(() => fight.answer('march P5')).steps).toBeLessThan(20 * search);
});

test('M7.1: picking one man seeks no charge for the others', () => {
  const stepsFor = (men) => {
    const [red, blue] = [2, 8].map((column) => ({ [block([column], from(0, men))]: 'pikeman' }));
    const { setting, state } = skirmish({ red, blue, alone: true }).until('charge');
    // A copy, of which nothing has been found out yet.
    const fresh = structuredClone(state);
    return workOf(() => reduce(setting, fresh, { kind: 'select', piece: 3 }, NO_CHANCE)).steps;
  };
  expect(stepsFor(12)).toBeGreaterThan(0);
  expect(stepsFor(20)).toBe(stepsFor(12));
});

test('M4.1: a stored phase offers just those of its list who can act', () => {
  const { setting, state } = skirmish({
    red: { 'B2 B6 B10': 'pikeman', B14: being('pikeman', 'stunned') },
    blue: { Z5: 'pikeman' },
    alone: true,
  }).until('move');
  const stored = {
    ...state,
    stack: state.stack.with(-1, { kind: 'orders', phase: 'move', actor: null, ready: [0, 2, 3] }),
  };
  expect(pendingOf(setting, stored)!.choices).toEqual([
    { kind: 'select', piece: 0 },
    { kind: 'select', piece: 2 },
    { kind: 'finish' },
  ]);
});

test('M15.9: a routed man searches only the ground towards home', () => {
  const red = { [block([40], [10])]: being('pikeman', 'rout'), A1: 'pikeman' };
  const fight = () => skirmish({ red, blue: { IV20: 'pikeman' }, columns: 256, alone: true });
  // Home lies straight along his row, and the map holds 5,120 hexes.
  expect(workOf(() => expect(fight().status('AO11')).not.toMatch(/^AO11/)).steps).toBeLessThan(3000);
});

test('M15.9: his ways home are sought once, for the question, its words and its answer', () => {
  const red = { K10: being('pikeman', 'rout'), A1: 'pikeman' };
  const file = scenarioOf({ red, blue: { Z20: 'pikeman' }, alone: true });
  const sides = file.sides.map((side, index) => ({ ...side, edge: index === 0 ? 'north' : 'south' }));
  const setting = settingOf(medieval, medieval.scenarioSchema.parse({ ...file, sides }));
  let match = startMatch(setting, { seed: 1 });
  const decision = () => decisionOf(setting, match.state)!;
  while (decision().prompt.kind !== 'flee') match = act(match, decision().choices.at(-1)!.action);
  expect(workOf(decision).steps).toBe(0);
  const { action, path } = decision().choices[0];
  const { state } = act(match, action);
  const next = workOf(() => pendingOf(setting, structuredClone(state))).steps;
  // The walk prices each of his steps, and the rest is the next question's.
  expect(workOf(() => act(match, action)).steps).toBeLessThanOrEqual(path!.length + next);
});

test.each([1, 2, 3])('M5.3: the short cuts agree with tracing every line, in crowd %i', (seed) => {
  const chance = (hex, salt) => Math.abs(Math.sin(hex * 12.9898 + seed * 78.233 + salt) * 43758.5) % 1;
  const hexes = block(from(0, 14), from(0, 12)).split(' ');
  const some = (salt, low, high) => hexes.filter((_, hex) => chance(hex, salt) >= low && chance(hex, salt) < high);
  const scenario = scenarioOf({
    red: { [some(1, 0, 0.6).join(' ')]: 'archer' },
    blue: { [some(1, 0.6, 0.68).join(' ')]: 'archer' },
    terrain: { wall: some(1, 0.68, 0.8), tree: some(1, 0.8, 0.9) },
    levels: { 1: some(2, 0, 0.1), 2: some(2, 0.1, 0.15) },
    alone: true,
  });
  const setting: any = settingOf(medieval, medieval.scenarioSchema.parse(scenario));
  const at: any = new Play(setting, medieval.setup(setting), NO_CHANCE);
  const [reds, blues] = setting.survey.armies.map((army) => army.map((id) => at.piece(id)));
  const sees = (one, other) => obstacles(at, one.hex, other.hex).length === 0;
  for (const man of reds) {
    const foes = blues.filter((foe) => sees(man, foe));
    expect([...foesSeenBy(at, man, 99)]).toEqual(foes);
    expect(isSpotted(at, 1, man.hex)).toBe(blues.some((foe) => sees(foe, man)));
  }
});

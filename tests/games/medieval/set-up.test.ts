import { expect, test } from 'vitest';
import { seeded } from '../../../src/engine/chance/chance';
import { Play } from '../../../src/engine/rules/runner';
import { checkScenario } from '../../../src/formats/scenario-file';
import medieval from '../../../src/games/medieval';
import { being, scenarioOf } from './skirmish';

const warningsOf = (position) => checkScenario(medieval, scenarioOf({ alone: true, ...position })).warnings;

/** So many columns of deep water from J eastwards, from top to bottom. */
const river = (width) => ({
  'deep-water': 'JKLMNOPQRSTUV'
    .split('', width)
    .flatMap((column) => Array.from({ length: 20 }, (_, row) => `${column}${row + 1}`)),
});
const armies = { red: { F5: 'guard' }, blue: { Z5: 'guard' } };
const objective = (goal, hex) => ({ objectives: [{ hex, side: 'red', goal, points: 1 }] });

test.each([
  [
    'every man of Blue is routed or a prisoner',
    { blue: { Z5: being('guard', 'rout'), Z7: being('guard', 'captive') } },
  ],
  ['Red needs 3 points, and can score at most 2', { sides: [{ points: 3 }], ...objective('hold', 'H5') }],
  ['Red wins at once', { sides: [{ points: 1 }], blue: { Z5: 'guard', G5: being('guard', 'captive') } }],
  ['can neither reach nor shoot', { terrain: river(6) }],
  ['can neither reach nor shoot', { terrain: river(12), red: { F5: { type: 'guard', weapon: 'javelin' } } }],
  ['of Red can get to H5, to hold it', { terrain: { moat: ['H5'] }, ...objective('hold', 'H5') }],
  [
    'of Red can get to Y5, to destroy it',
    { terrain: { ...river(6), hut: ['Y5'] }, blue: { Z5: 'archer' }, ...objective('destroy', 'Y5') },
  ],
  ['may not destroy its own', { terrain: { hut: ['H5'] }, sides: [{ fort: ['H5'] }], ...objective('destroy', 'H5') }],
])('M1.5, M1.6: a battle opens, with the warning "%s"', (warning, position) => {
  expect(warningsOf({ ...armies, ...position })).toEqual([expect.stringMatching(new RegExp(warning, 'i'))]);
});

test.each([
  ['a river that can be jumped', { terrain: river(2) }],
  ['a river that can be swum', { terrain: river(6), red: { F5: 'pikeman' } }],
  ['a river that can be shot across', { terrain: river(6), red: { F5: { type: 'guard', weapon: 'javelin' } } }],
  ['a wall that can be knocked down', { terrain: { wall: river(6)['deep-water'] }, ...objective('hold', 'K5') }],
  ['a score that can just be reached', { sides: [{ points: 2 }], ...objective('hold', 'H5') }],
])('there is no warning of %s', (_, position) => {
  expect(warningsOf({ ...armies, ...position })).toEqual([]);
});

test('the shipped battles draw no warning', () => {
  expect(Object.values(medieval.scenarios).flatMap((file) => checkScenario(medieval, file).warnings)).toEqual([]);
});

/** The siege at a side's first shots, with that side playing first, and the deeds of each piece that can act. */
function opening(side) {
  const { setting } = checkScenario(medieval, medieval.scenarios['river-castle']);
  const play = new Play(setting, medieval.setup(setting), seeded(14));
  const initiative = play.advance()!;
  play.answer(initiative, initiative.choices[initiative.side === side ? 0 : 1]);
  const deeds = play.advance()!.choices.flatMap((action) => {
    if (action.kind !== 'select') return [];
    const pending = play.advance()!;
    play.answer(pending, action);
    return play.advance()!.choices.filter(({ kind }) => kind === 'shoot');
  });
  return { setting, pieces: play.board.pieces, deeds };
}

test('the garrison’s opening fire cannot reach the Count, nor knock down his shelter', () => {
  const { setting, pieces, deeds } = opening(1);
  const count = pieces.find(({ name }) => name === 'Count')!;
  const targets = new Set(deeds.map(({ target }) => target));
  expect([targets.size > 20, targets.has(count.id)]).toEqual([true, false]);
  // M19.1: at best the scorpion deals 25 and the onager 20.
  const walls = pieces.filter(({ type, hex }) => type === 'wall' && setting.map.grid.distance(hex, count.hex) === 1);
  expect(walls.map(({ strength }) => strength > 25 + 20)).toEqual([true, true, true]);
});

test.each([
  [0, ['mangonel', 'catapult', 'perrier']],
  [1, ['scorpion', 'onager']],
])('M19.2: each engine of side %i in the siege is crewed, and has a shot at once', (side, engines) => {
  const { setting, pieces, deeds } = opening(side);
  const listed = pieces.filter((piece) => piece.side === side && setting.rules.engines[piece.type]);
  expect(listed.filter(({ id }) => deeds.some(({ piece }) => piece === id)).map(({ type }) => type)).toEqual(engines);
  expect(listed).toHaveLength(engines.length);
});

import { expect, test } from 'vitest';
import { tagsAfter } from '../../../src/app/play/picking';
import { positionOf } from '../../../src/engine';
import medieval from '../../../src/games/medieval';
import { having, skirmish } from './skirmish';

/** The figure written on a hex, once the man in F5 has been picked. */
function figureAt(fight, label, picks: any[] = []) {
  fight.can('F5', 'finish');
  const figures = tagsAfter(fight.decision.choices, picks);
  return Object.values(figures.find(({ hex }) => hex === fight.hex(label))?.text.values ?? {})[0];
}

test('M4.2: each hex in reach shows its cost', () => {
  const fight = skirmish({ red: { F5: 'spearman' }, terrain: { scrub: ['G5'] } }).until('move');
  expect(['E5', 'G5', 'F12'].map((hex) => figureAt(fight, hex))).toEqual([1, 2, undefined]);
});

test('M5.1, M5.6: each target shows the chance to hit, and a crossbowman is told what his shot costs', () => {
  const fight = skirmish({ red: { F5: 'crossbowman' }, blue: { K5: 'pikeman', F11: 'sergeant' } });
  expect(['K5', 'F11'].map((hex) => figureAt(fight, hex))).toEqual([70, 60]);
  expect(fight.preview('F5', 'shoot K5')).toContain('cannot move this turn');
});

test('M5.6, M18.3: the figure leaves out hits that the target would shrug off', () => {
  // Of five faces that hit, two are recoils.
  const fight = skirmish({ red: { F5: 'archer' }, blue: { L5: having('pikeman', 'fanatic') } });
  expect(figureAt(fight, 'L5')).toBe(30);
});

test('M6.1, M7.2: a blow and a charge show their column', () => {
  const melee = skirmish({ red: { F5: 'sergeant' }, blue: { G5: 'archer' } }).until('melee');
  expect(figureAt(melee, 'G5')).toBe('3:1');
  expect(figureAt(melee, 'G5', [{ option: 'mode.trip' }])).toBe('3:1');
  const charge = skirmish({ red: { F5: 'sergeant' }, blue: { J5: 'archer' } }).until('charge');
  expect(figureAt(charge, 'J5')).toBe('4:1');
});

test('M7.1: a charge with several approaches shows its column on the target, and then on each approach', () => {
  const fight = skirmish({ red: { F5: 'sergeant' }, blue: { J5: 'archer' } }).until('charge');
  const charges = fight.offers('F5', 'charge J5');
  expect(charges.length).toBeGreaterThan(1);
  const approaches = charges.map(({ action }) => action.hex);
  expect(tagsAfter(charges, []).map(({ hex }) => hex)).toEqual([fight.hex('J5')]);
  expect(tagsAfter(charges, [{ piece: fight.piece('J5').id }]).map(({ hex }) => hex)).toEqual(approaches);
});

test('M9.6: a special attack names its rule', () => {
  const fight = skirmish({ red: { F5: 'sergeant' }, blue: { G5: 'archer' } }).until('melee');
  expect(fight.offers('F5', 'attack G5 trip').map(({ rule }) => rule)).toEqual(['M9.6']);
});

test('M3.1, M3.2: the board has the round and the phase, and a phase’s first prompt is of its kind', () => {
  const fight = skirmish({ red: { 'F5 F7': 'archer' }, blue: { K5: 'pikeman' } });
  const now = () => [fight.state.board.round, fight.state.board.phase, fight.decision.prompt.kind];
  expect(now()).toEqual([1, 'fire', 'fire']);
  fight.until('move');
  expect(now()).toEqual([1, 'move', 'move']);
  fight.until('fire', 3);
  expect(now()).toEqual([2, 'fire', 'fire']);
});

test('M5.3: a picked shooter’s line of fire follows the pointer, and shows what blocks it', () => {
  const fight = skirmish({ red: { 'F5 F9': 'archer' }, blue: { F2: 'pikeman' }, terrain: { wall: ['H5'] } });
  fight.can('F5', 'finish');
  const deciding = { decision: fight.decision, picks: [], armed: undefined };
  const at = positionOf(fight.setting, fight.state.board);
  expect(medieval.hints!(at, { spot: { hex: fight.hex('J5') }, deciding })).toMatchObject({
    sight: { from: fight.hex('F5'), to: fight.hex('J5'), blocked: true },
    hexes: [{ hex: fight.hex('H5'), tone: 'obstacle' }],
  });
});

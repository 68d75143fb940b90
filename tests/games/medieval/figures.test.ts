import { expect, test } from 'vitest';
import { tagsAfter } from '../../../src/app/play/picking';
import { skirmish } from './skirmish';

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

test('M6.1, M7.2: a blow and a charge show their column', () => {
  const melee = skirmish({ red: { F5: 'sergeant' }, blue: { G5: 'archer' } }).until('melee');
  expect(figureAt(melee, 'G5')).toBe('3:1');
  expect(figureAt(melee, 'G5', [{ option: 'mode.trip' }])).toBe('3:1');
  const charge = skirmish({ red: { F5: 'sergeant' }, blue: { J5: 'archer' } }).until('charge');
  expect(figureAt(charge, 'J5')).toBe('4:1');
});

import { expect, test } from 'vitest';
import { skirmish } from '../games/medieval/skirmish';
import { moveOf } from './seat';

/** Red has won the initiative. */
const atTheRoll = (red, blue) => skirmish({ alone: true, columns: 40, red, blue, initiative: [10, 1] });

test('M3.3: out of reach, Hard lets the enemy come first, for the chance of two turns running', () => {
  const far = atTheRoll({ 'F8 F9 F10 F11 F12': 'spearman' }, { 'X8 X9 X10 X11 X12': 'spearman' });
  expect(moveOf('deep-search', far).kind).toBe('playSecond');
});

test('M3.3: under bows that are in range, it shoots first', () => {
  const near = atTheRoll({ 'F8 F10 F12': 'longbowman' }, { 'P8 P10 P12': 'longbowman' });
  expect(moveOf('deep-search', near).kind).toBe('playFirst');
});

test('M5.1: of two like marks, it shoots the one who could charge its bowman', () => {
  const fight = skirmish({ red: { F10: 'longbowman' }, blue: { P10: 'spearman', K7: 'spearman' } });
  expect(moveOf('deep-search', fight)).toMatchObject({ kind: 'shoot', target: fight.piece('K7').id });
});

test('out of time, it goes by the rule of thumb', () => {
  const far = atTheRoll({ 'F8 F9 F10 F11 F12': 'spearman' }, { 'X8 X9 X10 X11 X12': 'spearman' });
  expect(moveOf('deep-search', far, { hurried: () => true }).kind).toBe('playFirst');
});

// What the rules reward, and the computer should know without trying it.
import { describe, expect, test } from 'vitest';
import { seatAt } from '../../src/bots/bot';
import { Rollouts } from '../../src/bots/rollouts';
import { NO_CHANCE, Play } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { startMatch } from '../../src/engine/record/match';
import { pendingOf } from '../../src/engine/rules/reduce';
import { checkScenario } from '../../src/formats/scenario-file';
import { Lines } from '../../src/games/ancients/ai/lines';
import { threatOf } from '../../src/games/ancients/ai/prospect';
import medieval from '../../src/games/medieval';
import { chargeGain, contactFrom, postOf } from '../../src/games/napoleonic/ai/exchange';
import { LuckMeter, noteRoll } from '../../src/lab/luck';
import { position } from '../games/ancients/position';
import { scenarioOf, Skirmish } from '../games/medieval/skirmish';
import { settingFor as napoleonic } from '../games/napoleonic/battle';
import { moveOf, playedBy, settingFor } from './seat';

const playOf = ({ setting, state }) => new Play(setting, state, NO_CHANCE) as any;

describe('Medieval', () => {
  const field = (layout) => checkScenario(medieval, scenarioOf({ alone: true, ...layout })).setting;

  test('M6.7: the second man comes round to the far side, where his enemy cannot recoil', () => {
    const fray = new Skirmish({ red: { J10: 'man-at-arms', K13: 'man-at-arms' }, blue: { K10: 'spearman' } });
    fray.until('move').offers('K13', 'move');
    expect(moveOf('greedy', fray)).toMatchObject({ kind: 'move', hex: fray.hex('L10') });
  });

  test('M9.8: a bowman who is shot at kneels', () => {
    const { actions } = playedBy('greedy', field({ red: { E10: 'longbowman' }, blue: { N10: 'longbowman' } }), 1);
    expect(actions.map(({ kind }) => kind)).toContain('kneel');
  });

  test.each([
    ['keeps his arrow for a peasant, when a far knight moves', 'E10', 'move F10', 'finish'],
    ['shoots the peasant as he moves', 'V12', 'move V13', 'shoot'],
  ])('M5.2: a bowman %s', (_, man, order, kind) => {
    const fray = new Skirmish({ red: { E10: 'knight', V12: 'peasant' }, blue: { Z10: 'longbowman' } });
    fray.until('move').offers(man, 'move');
    expect(moveOf('greedy', fray.answer(order)).kind).toBe(kind);
  });

  test('bowmen with no mark in sight go to find one', () => {
    const wall = Array.from({ length: 17 }, (_, row) => `O${row + 1}`);
    const setting = field({ red: { E5: 'archer' }, blue: { Z5: 'archer' }, terrain: { wall } });
    const { board } = playedBy('greedy', setting, 2);
    for (const { hex } of board.pieces.slice(0, 2)) expect(setting.map.grid.row(hex)).toBeGreaterThan(4);
  });

  test('M1.6: it plays alike whether men count for one point each or ten', () => {
    const [plain, dear] = [1, 10].map((worth) => {
      const men = (type) => ({ type, worth });
      const red = { 'H9 H11': men('spearman'), F10: men('archer') };
      return playedBy('greedy', field({ red, blue: { 'P9 P11': men('guard'), R10: men('archer') } }), 4).actions;
    });
    expect(dear).toEqual(plain);
  });
});

test('A5.1: a unit is safe from horse that has nowhere to stand beside it', () => {
  const threatTo = (screen) => {
    const battle = position({ south: { A9: 'auxilia', ...screen }, north: { B7: 'heavy-cavalry' } });
    const lines = new Lines(playOf(battle));
    const [target, horse] = ['A9', 'B7'].map((hex) => lines.postAt[battle.grid.parse(hex)]!);
    return threatOf(lines, horse!, target!)?.blow.gain ?? 0;
  };
  expect(threatTo({})).toBeGreaterThan(0);
  expect(threatTo({ A8: 'auxilia', B9: 'auxilia' })).toBe(0);
});

describe('a Napoleonic charge is worth more', () => {
  const gainWith = (blue = {}, red = {}) => {
    const setting = napoleonic({ blue: { G7: 'regulars north', ...blue }, red: { G6: 'militia south', ...red } });
    const at = playOf(startMatch(setting, { seed: 1 }));
    const [charger, target] = ['G7', 'G6'].map((hex) => postOf(at, at.piecesAt(setting.map.grid.parse(hex))[0]));
    return chargeGain(at, charger!, target!, contactFrom(at, charger!, target!, charger!.hex), 1);
  };

  test('N7.3: when a friend faces its target', () => {
    expect(gainWith({ H7: 'militia north' })).toBeGreaterThan(gainWith({ H7: 'militia south' }));
  });

  test('N8.5: when its target cannot retreat', () => {
    const away = { G5: 'militia north', H5: 'militia north' };
    expect(gainWith({ ...away, H6: 'militia south-east' })).toBeGreaterThan(gainWith(away));
  });
});

test.each(['marathon', 'the-scrap-run', 'crossroads', 'greenwood-ford', 'mills-of-aubrach'])(
  '%s: a sample comes out the same, whichever were played before it',
  async (id) => {
    const { setting, state } = playedBy('greedy', await settingFor(id), 2);
    const { side, choices } = pendingOf(setting, state)!;
    const fresh = () =>
      new Rollouts(
        seatAt(setting, side, seeded(1), () => state),
        choices,
      );
    const [used, samples] = [fresh(), [0, 1, 2, 3]];
    expect(samples.map((sample) => used.forecast(0, sample))).toEqual(samples.map((it) => fresh().forecast(0, it)));
  },
);

test('training takes the dice out of results, and leaves what was earned', () => {
  const [meter, luck] = [new LuckMeter(), seeded(1)];
  const earned = Array.from({ length: 3000 }, () => {
    const [surprises, side, face] = [new Map(), luck.below(2), luck.below(2)];
    noteRoll(surprises, { kind: 'roll', side, meanings: ['miss', 'hit'], faces: [face] } as any);
    return meter.earned(0.1 + (side === face ? -1 : 1), surprises);
  });
  for (const result of earned.slice(-20)) expect(result).toBeCloseTo(0.1, 1);
});

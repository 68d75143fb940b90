import { expect, test } from 'vitest';
import { CensusTaker, newCensus } from '../../src/lab/census';
import { newBoard, newPiece, NOBODY } from '../../src/engine/state/board';
import { NO_CHANCE } from '../../src/engine/chance/chance';
import { Play } from '../../src/engine/rules/runner';
import { settingOf } from '../../src/engine/scenario/setting';
import { duel, duelScenario } from '../engine/duel';

/** Pieces are [side, type, hex], each of strength 4. */
function census(placed, events) {
  const pieces = placed.map(([side, type, hex], id) => newPiece({ id, side, type, hex, strength: 4 }));
  const setting = settingOf(duel, { ...duelScenario(), map: { columns: 4, rows: 1 } });
  const sides = [newCensus(4), newCensus(4)];
  const taker = new CensusTaker(sides, { leader: { shape: 'disc' } });
  const play = new Play(setting, { board: newBoard({ pieces }), vars: null, stack: [] }, NO_CHANCE, taker);
  taker.begin(play);
  for (const event of events) play.emit(event);
  return sides.map(({ units, losses, attacks, presence }) => ({
    ...Object.fromEntries(units),
    heat: { losses: [...losses], attacks: [...attacks], presence: [...presence] },
  }));
}

const combat = (from, to) => ({ kind: 'combat', side: 0, from, to });
const strike = (from, to) => ({ kind: 'strike', style: 'blow', from, to });
const falls = (piece, was, strength) => ({ kind: 'strength', piece, was, strength });
const moves = (piece, hex) => ({ kind: 'move', pieces: [piece], path: [hex], manner: 'retreat' });
const TURN = { kind: 'turn', number: 1, side: 0 };

test('a blow, a loss in retreat and a battle back go to the units that struck, where the victim stood', () => {
  const [ours, theirs] = census(
    [
      [0, 'foot', 0],
      [0, 'leader', 0],
      [1, 'horse', 1],
    ],
    [TURN, combat(0, 1), strike(0, 1), falls(2, 4, 2), strike(1, 0), falls(0, 4, 3), moves(2, 2), falls(2, 2, 0), TURN],
  );
  expect(ours).toEqual({
    foot: { fielded: 1, dealt: 4, taken: 1, destroyed: 0, led: 0 },
    leader: { fielded: 1, dealt: 0, taken: 0, destroyed: 0, led: 4 },
    heat: { losses: [1, 0, 0, 0], attacks: [0, 1, 0, 0], presence: [4, 0, 0, 0] },
  });
  expect(theirs).toEqual({
    horse: { fielded: 1, dealt: 1, taken: 4, destroyed: 1, led: 0 },
    heat: { losses: [0, 2, 2, 0], attacks: [0, 0, 0, 0], presence: [0, 1, 1, 0] },
  });
});

test('a stack shares the credit to the last crumb, without those who stayed behind', () => {
  const [ours] = census(
    [
      [1, 'horse', 1],
      [0, 'foot', 1],
      [0, 'foot', 1],
      [0, 'gun', 1],
      [0, 'cook', 0],
    ],
    [combat(0, 1), strike(1, 1), falls(0, 4, 3)],
  );
  expect(ours.gun.dealt).toBeCloseTo(1 / 3, 2);
  expect(ours.foot.dealt + ours.gun.dealt).toBe(1);
  expect(ours.cook.dealt).toBe(0);
});

test('a loss after the combat is nobody’s doing, a rally is no loss, and only a side’s recruits count', () => {
  const joins = (id, side) => ({ kind: 'add', piece: newPiece({ id, side, type: 'foot', hex: 3, strength: 4 }) });
  const [ours, theirs] = census(
    [
      [0, 'foot', 0],
      [1, 'horse', 1],
    ],
    [
      combat(0, 1),
      { kind: 'combatEnd' },
      falls(1, 4, 3),
      falls(1, 3, 4),
      joins(2, 0),
      joins(3, NOBODY),
      falls(3, 4, 0),
    ],
  );
  expect(ours.foot).toEqual({ fielded: 2, dealt: 0, taken: 0, destroyed: 0, led: 0 });
  expect(theirs.horse).toEqual({ fielded: 1, dealt: 0, taken: 1, destroyed: 0, led: 0 });
});

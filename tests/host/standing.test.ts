import { describe, expect, test } from 'vitest';
import { routineChoice } from '../../src/engine/rules/routines';

describe('standing orders', () => {
  const ROUTINES = [
    { id: 'evade', recommended: 'always' },
    { id: 'retreat', recommended: 'always', only: true },
    { id: 'reply', recommended: 'never', only: true, cards: true },
  ];
  const [stand, evade, card] = [{ standing: 'never' }, { standing: 'always' }, { secret: true }];
  const [left, right] = [{ label: 'left' }, { label: 'right' }];
  const answer = (routine, order, hands, ...choices) =>
    routineChoice(
      { side: 1, prompt: { routine, reaction: true }, choices },
      ROUTINES,
      [{}, { [routine]: order }],
      hands,
    );

  test('belong to one side', () => {
    expect(answer('evade', 'always', 'hidden', stand, evade)).toBe(evade);
    const asked = { side: 0, prompt: { routine: 'evade' }, choices: [stand, evade] };
    expect(routineChoice(asked, ROUTINES, [{}, { evade: 'always' }], 'hidden')).toBeUndefined();
  });

  test('always answer: by the other order if their own is not on offer, and else by the first choice', () => {
    expect(answer('evade', 'never', 'hidden', left, evade)).toBe(evade);
    expect(answer('retreat', 'always', 'hidden', left, right)).toBe(left);
  });

  test('count for nothing where the routine has no such order, as a match saved with one may', () => {
    expect(answer('retreat', 'never', 'hidden', left, right)).toBeUndefined();
  });

  test('never show by asking, or by not asking, whether a secret card is held', () => {
    for (const held of [[], [card]]) {
      expect(answer('evade', undefined, 'hidden', stand, ...held)).toBeUndefined();
      expect(answer('evade', 'always', 'hidden', stand, ...held)).toBe(stand);
      expect(answer('reply', 'never', 'hidden', ...held, left)).toBe(left);
    }
  });

  test('with open hands, a question with one answer is not put, and a card that could be played is, unless waived', () => {
    expect(answer('evade', undefined, 'open', stand)).toBe(stand);
    expect(answer('evade', 'always', 'open', stand, evade, card)).toBeUndefined();
    expect(answer('reply', undefined, 'open', card, left)).toBeUndefined();
    expect(answer('reply', 'never', 'open', card, left)).toBe(left);
  });
});

// How Hard plays a draft of its turn on.
import { expect, test } from 'vitest';
import { fought, withoutLuck } from '../../src/bots/aftermath';
import { seatAt } from '../../src/bots/bot';
import { annealedDrafts, following } from '../../src/bots/drafts';
import { lineBy } from '../../src/bots/guide';
import { Rollouts } from '../../src/bots/rollouts';
import { seeded } from '../../src/engine/chance/chance';
import { pendingIn } from '../../src/engine/record/match';
import { playedBy, settingFor } from './seat';

const mean = (figures) => figures.reduce((sum, each) => sum + each) / figures.length;
const spread = (figures) => Math.sqrt(mean(figures.map((each) => (each - mean(figures)) ** 2)));

// By then the armies have met.
const match = playedBy('greedy', await settingFor('marathon'), 10) as any;
const { side, choices } = pendingIn(match)!;
const rollouts = new Rollouts(
  seatAt(match.setting, side, seeded(1), () => match.state),
  choices,
);
const drafts = annealedDrafts(rollouts, 0, seeded(1), 8000);

/** What the best draft comes to in each of many samples, with all their luck left in. */
function plainly(course) {
  return Array.from({ length: 96 }, (_, sample) => {
    const { play, foreseen } = lineBy(rollouts, following(drafts[0].intents), sample, course);
    return rollouts.worth.of(play, foreseen);
  });
}

test('annealing gives many drafts, the best first and no two alike', () => {
  const worths = drafts.map(({ worth }) => worth);
  expect(worths.length).toBeGreaterThan(10);
  expect(worths).toEqual([...new Set(worths)].sort((a, b) => b - a));
});

test('a draft whose fights are fought is worth what they come to on average', () => {
  const worths = plainly({ turns: 1 });
  expect(spread(worths)).toBeGreaterThan(0.2);
  expect(Math.abs(fought(rollouts, drafts[0]) - mean(worths))).toBeLessThan(spread(worths) / 2);
});

test('taking the luck out of two turns’ fights narrows the spread, and leaves the mean', () => {
  const lucky = plainly({ turns: 3, foreseenAfter: 2 });
  const steady = lucky.map((_, sample) => withoutLuck(rollouts, drafts[0], sample));
  expect(spread(steady)).toBeLessThan(0.7 * spread(lucky));
  expect(Math.abs(mean(steady) - mean(lucky))).toBeLessThan((3 * spread(lucky)) / Math.sqrt(lucky.length));
});

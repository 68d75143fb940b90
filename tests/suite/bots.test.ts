import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { DEFAULT_MAX_TURNS, playGame } from '../../src/lab/simulate';
import { SIDES } from '../../src/engine/state/board';
import { SEATS } from '../../src/testing/secrets';
import { Subject } from '../../src/testing/subject';
import { hasCards, SHIPPED } from './games';

const [random, greedy] = [BOTS.get('random')!, BOTS.get('greedy')!];

describe.each(SHIPPED)('$id', ({ setting, seed }) => {
  let subject;
  beforeAll(() => void (subject = new Subject(setting, seed)));
  afterAll(() => void (subject = undefined));

  test.each(Object.entries(SEATS))('%s', (_, check) => expect(check(subject)).toBeGreaterThan(0));
});

describe.each(SHIPPED.filter(({ setting }) => hasCards(setting)))('$id', ({ setting, seed }) => {
  test('a batch shows a bot the faces of its own cards and of those turned up, and no others', () => {
    const met = { hidden: 0, own: 0 };
    const spy = {
      choose(choices, seat) {
        for (const { face, owner, seenBy } of Object.values<any>(seat.view().board.zones).flat()) {
          const own = seenBy === 'owner' && owner === seat.side;
          if ((face !== null) !== (own || seenBy === 'all')) throw new Error(`${face}, seen by ${seenBy} ${owner}`);
          met.own += Number(own);
          met.hidden += Number(seenBy === 'owner' && !own);
        }
        return random.choose(choices, seat);
      },
    };
    playGame({ setting, bots: [spy, spy], seed, maxTurns: 6 }, 0);
    expect(Math.min(met.hidden, met.own)).toBeGreaterThan(0);
  });
});

const shortest = SHIPPED.filter(({ id, ruleset }) => Object.keys(ruleset.scenarios).indexOf(id) < 2);

describe.each(shortest)('$id', ({ setting, seed }) => {
  test('greedy finishes a game on either side', () => {
    for (const side of SIDES) {
      const bots = [random, random].with(side, greedy);
      expect(playGame({ setting, bots, seed, maxTurns: DEFAULT_MAX_TURNS }, side).unfinished).toBe(0);
    }
  });
});

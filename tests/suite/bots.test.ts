import { describe, expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { searcher } from '../../src/bots/search';
import { DEFAULT_MAX_TURNS, playGame } from '../../src/lab/simulate';
import { SIDES } from '../../src/engine/state/board';
import { seeded } from '../../src/engine/chance/chance';
import { moveOf } from '../bots/seat';
import { hasCards, randomGame, reshuffled, SHIPPED } from './games';

const [random, greedy] = [BOTS.get('random')!, BOTS.get('greedy')!];
const search = searcher({ steps: 1000, width: 3 });

/** One decision of each kind, from a random game: it goes where no sensible one would. */
function oneOfEach(setting, seed) {
  const real = randomGame(setting, seed).decisions.filter(({ choices }) => choices.length > 1);
  return [...new Map(real.map((decision) => [decision.match.state.stack.at(-1).kind, decision])).values()];
}

describe.each(SHIPPED)('$id', ({ setting, seed }) => {
  test('a bot answers any decision, and gives the same answer in games that differ only in what it cannot see', () => {
    for (const { match, side, choices } of oneOfEach(setting, seed)) {
      const other = { setting, state: reshuffled(side, match.state, seeded(seed)) };
      for (const bot of [greedy, search]) {
        const move = moveOf(bot, match);
        expect(choices).toContainEqual(move);
        expect(moveOf(bot, other)).toEqual(move);
      }
    }
  });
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

import { describe, expect, test } from 'vitest';
import { SIDES } from '../../src/engine/state/board';
import { seeded } from '../../src/engine/chance/chance';
import { same } from '../../src/engine/state/json';
import { logLines } from '../../src/engine/text/log';
import { decisionOf, pendingOf, reduce } from '../../src/engine/rules/reduce';
import { decisionFor, eventFor, sees, stateFor } from '../../src/engine/view/view';
import { expectSame } from './alike';
import { hasCards, randomGame, reshuffled, SHIPPED } from './games';

/** Enough other worlds to put even a lone card, such as a reaction, into a hand several times. */
const WORLDS = 60;

/** So many decisions of each kind, going round again where a kind is rare: a leak in a rare one is still a leak. */
function evenSample(decisions, luck) {
  const kinds = new Map();
  for (const decision of decisions) {
    const kind = `${decision.match.state.stack.at(-1).kind} ${decision.action.kind}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), decision]);
  }
  return [...kinds.values()].flatMap((alike) => Array.from({ length: WORLDS }, () => alike[luck.below(alike.length)]));
}

function sight(viewer, setting, state) {
  const decision = decisionOf(setting, state);
  return { state: stateFor(viewer, state), decision: decision && decisionFor(viewer, decision) };
}

/** What the viewer is told of an action, up to the first hidden card that it is rightly shown. */
function told(viewer, events) {
  const shown = events.findIndex((it) => it.kind === 'card' && sees(viewer, it.card) && !sees(viewer, it.was));
  const seen = events.slice(0, shown < 0 ? undefined : shown).map((event) => eventFor(viewer, event));
  return { shown: shown >= 0, events: seen, log: logLines(seen) };
}

const WITH_CARDS = SHIPPED.filter(({ setting }) => hasCards(setting));

describe.each(WITH_CARDS)('$id', ({ setting, seed }) => {
  test('games that differ only in what a side cannot see give it the same view, decision and log', () => {
    const luck = seeded(seed);
    let followed = 0;
    for (const { match, action } of evenSample(randomGame(setting, seed).decisions, luck)) {
      const at = match.record.head;
      for (const viewer of SIDES) {
        const where = `decision ${at}, seen by side ${viewer}`;
        const worlds = [match.state, reshuffled(viewer, match.state, luck)];
        expectSame(...worlds.map((state) => sight(viewer, setting, state)), where);
        if (!pendingOf(setting, worlds[1]).choices.some((choice) => same(choice, action))) continue;

        const results = worlds.map((state) => reduce(setting, state, action, seeded(at)));
        const [here, there] = results.map(({ events }) => told(viewer, events));
        expectSame(there, here, where);
        if (here.shown) continue;
        expectSame(...results.map(({ state }) => stateFor(viewer, state)), where);
        followed++;
      }
    }
    expect(followed).toBeGreaterThan(0);
  });
});

import { seatAt } from '../bots/bot';
import { greedy } from '../bots/greedy';
import { searcher } from '../bots/search';
import { seeded, type Generator } from '../engine/chance/chance';
import { decisionOf, pendingOf, reduce } from '../engine/rules/reduce';
import type { Setting, State } from '../engine/rules/ruleset';
import { SIDES, type SideId } from '../engine/state/board';
import type { GameEvent } from '../engine/state/events';
import { same } from '../engine/state/json';
import { logLines } from '../engine/text/log';
import { decisionFor, eventFor, sees, stateFor } from '../engine/view/view';
import { atSome, demand, demandSame, reshuffled, type Checks, type Played } from './subject';

/** Enough other worlds to put even a lone card, such as a reaction, into a hand several times. */
const WORLDS = 60;

/** So many decisions of each kind, going round again where a kind is rare: a leak in a rare one is still a leak. */
function evenSample(decisions: readonly Played[], luck: Generator): Played[] {
  const kinds = new Map<string, Played[]>();
  for (const decision of decisions) {
    const kind = `${decision.match.state.stack.at(-1)!.kind} ${decision.action.kind}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), decision]);
  }
  return [...kinds.values()].flatMap((alike) => Array.from({ length: WORLDS }, () => alike[luck.below(alike.length)]!));
}

function sight(viewer: SideId, setting: Setting, state: State): object {
  const decision = decisionOf(setting, state);
  return { state: stateFor(viewer, state), decision: decision && decisionFor(viewer, decision) };
}

/** What the viewer is told of an action, up to the first hidden card that it is rightly shown. */
function told(viewer: SideId, events: readonly GameEvent[]): { shown: boolean; events: unknown; log: unknown } {
  const shown = events.findIndex((it) => it.kind === 'card' && sees(viewer, it.card) && !sees(viewer, it.was));
  const seen = events.slice(0, shown < 0 ? undefined : shown).map((event) => eventFor(viewer, event));
  return { shown: shown >= 0, events: seen, log: logLines(seen) };
}

/** It looks at nothing in a game without cards. */
export const CARDS: Checks = {
  'games that differ only in the cards that a side cannot see give it the same view, decision and log'({
    setting,
    seed,
    game,
  }) {
    const luck = seeded(seed);
    let followed = 0;
    for (const { match, action } of Object.keys(game.first.state.board.zones).length > 0
      ? evenSample(game.decisions, luck)
      : []) {
      const at = match.record.head;
      for (const viewer of SIDES) {
        const [where, other] = [`decision ${at}, seen by side ${viewer}`, reshuffled(viewer, match.state, luck)];
        demandSame(sight(viewer, setting, other), sight(viewer, setting, match.state), where);
        if (!pendingOf(setting, other)!.choices.some((choice) => same(choice, action))) continue;
        const [here, there] = [
          reduce(setting, match.state, action, seeded(at)),
          reduce(setting, other, action, seeded(at)),
        ];
        const heard = told(viewer, here.events);
        demandSame(told(viewer, there.events), heard, where);
        if (heard.shown) continue;
        demandSame(stateFor(viewer, there.state), stateFor(viewer, here.state), where);
        followed++;
      }
    }
    return followed;
  },
};

const search = searcher({ steps: 1000, width: 3 });

export const SEATS: Checks = {
  'a side is offered the same from its own view as from the whole state': ({ setting, game }) =>
    atSome(game.decisions, 40, ({ match: { state }, side }, at) =>
      demandSame(decisionOf(setting, stateFor(side, state)), decisionOf(setting, state), `decision ${at}`),
    ),

  'the computer answers any decision, and alike in games that differ only in what it cannot see'({
    setting,
    seed,
    game,
  }) {
    // A random game goes where no sensible one would.
    const real = game.decisions.filter(({ choices }) => choices.length > 1);
    const kinds = new Map(real.map((decision) => [decision.match.state.stack.at(-1)!.kind, decision]));
    for (const [kind, { match, side, choices }] of kinds) {
      for (const bot of [greedy, search]) {
        const worlds = [match.state, reshuffled(side, match.state, seeded(seed))];
        const [move, other] = worlds.map((state) =>
          bot.choose(
            pendingOf(setting, state)!.choices,
            seatAt(setting, side, seeded(1), () => state),
          ),
        );
        demand(
          choices.some((choice) => same(choice, move)),
          `At step "${kind}" it chose ${JSON.stringify(move)}.`,
        );
        demandSame(other, move, `step "${kind}"`);
      }
    }
    return kinds.size;
  },
};

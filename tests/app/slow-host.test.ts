import { expect, test } from 'vitest';
import { NOBODY } from '../../src/engine/state/board';
import { seeded } from '../../src/engine/chance/chance';
import { eventsTo } from '../../src/engine/record/record';
import { eventFor } from '../../src/engine/view/view';
import { RULESETS, SHIPPED } from '../suite/games';
import { answered, newMatch, seen, sitAt } from './sitting';

/** A line that holds every message back, delivers them in any order, and delivers some twice. */
function badLine(luck) {
  const waiting = [];
  let faulty = false;
  const later = (deliver) => (faulty ? waiting.push(deliver, ...(luck.below(3) === 0 ? [deliver] : [])) : deliver());
  const call = (ask) =>
    new Promise((resolve) => later(() => ask().then((answer) => later(() => resolve(structuredClone(answer))))));
  return {
    line: (seat) => ({
      view: () => call(() => seat.view()),
      submit: (...request) => call(() => seat.submit(...request)),
      watch: (onChange) => seat.watch(() => later(onChange)),
    }),
    breakDown: () => (faulty = true),
    deliver: async (most = Infinity) => {
      for (await answered(); waiting.length > 0 && most-- > 0; await answered())
        waiting.splice(luck.below(waiting.length), 1)[0]();
    },
  };
}

const FIRST_OF_EACH = RULESETS.ids.map((id) => SHIPPED.find(({ ruleset }) => ruleset.id === id));

test.each(FIRST_OF_EACH)(
  '$id: late and repeated answers lose no action, double none and show no hand',
  async ({ id }) => {
    const luck = seeded(3);
    const { line, breakDown, deliver } = badLine(luck);
    const session = await sitAt(newMatch(id), line);
    breakDown();
    const actedOut = [];
    let [shown, allowed] = [seen(session).view, NOBODY];
    session.store.subscribe(({ view, fresh }) => {
      if (view === shown) return;
      expect(view.revision).toBeGreaterThanOrEqual(shown.revision);
      if (view.decision) expect([NOBODY, allowed]).toContain(view.viewer);
      if (view.viewer === NOBODY && shown.viewer !== NOBODY) allowed = NOBODY;
      if (view.revision > shown.revision) actedOut.push(...fresh);
      shown = view;
    });

    const meant = [];
    while (meant.length < 30 && seen(session).decision) {
      const { awaited, view } = seen(session);
      const { decision } = view;
      if (awaited !== undefined) {
        allowed = awaited;
        session.takeDevice();
      } else {
        const choice = decision.choices[luck.below(decision.choices.length)];
        meant.push(choice.action);
        session.picker.choose(choice);
        // An impatient player presses again while nothing seems to happen.
        await deliver(luck.below(4));
        if (seen(session).view === view) session.picker.choose(choice);
      }
      await deliver();
    }

    const { record, state } = session.host.match;
    expect(record.moves.slice(1).map(({ action }) => action)).toEqual(meant);
    expect(seen(session).view.state.board.pieces).toEqual(state.board.pieces);
    const told = eventsTo(record).slice(record.moves[0].events.length);
    expect(actedOut.map((event) => eventFor(NOBODY, event))).toEqual(told.map((event) => eventFor(NOBODY, event)));
  },
);

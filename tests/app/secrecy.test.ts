import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOBODY } from '../../src/engine/state/board';
import { resume } from '../../src/engine/record/match';
import { SHIPPED } from '../suite/games';
import { answered, choose, newMatch, seen, sitAt } from './sitting';

const deed = fc.oneof(
  { weight: 5, arbitrary: fc.nat(999) },
  { weight: 3, arbitrary: fc.constant('take') },
  { weight: 4, arbitrary: fc.constantFrom('look', 'look', 'hide', 'undo', 'undo', 'reload', 'adopt', 'draw') },
);

/** Each game's first scenario, and all of those with cards that are laid face down. */
const TRIED = SHIPPED.filter(
  ({ id, ruleset }) => ruleset.id === 'starfall' || id === Object.keys(ruleset.scenarios)[0],
);

test.each(TRIED)(
  '$id: no play, look, undo or reload shows a hand without a hand-over',
  async ({ id, ruleset, setting }) => {
    let handOvers = 0;
    const neverShows = async (deeds) => {
      let [session, shownTo, takenBy] = [undefined, NOBODY, undefined];
      const watch = ({ viewer, awaited, decision, view }) => {
        if (view.state.board.outcome) return;
        const hands = Object.values<any>(view.state.board.zones)
          .flat()
          .filter(({ seenBy }) => seenBy === 'owner');
        expect(hands.filter(({ face, owner }) => face !== null && owner !== viewer)).toEqual([]);
        if (viewer !== NOBODY) expect([shownTo, takenBy]).toContain(viewer);
        if (awaited !== undefined) expect(viewer).toBe(NOBODY);
        if (viewer === NOBODY)
          expect(decision.choices.filter((it) => it.secret || decision.prompt.private)).toEqual([]);
        else expect(decision.side).toBe(viewer);
        shownTo = viewer;
      };
      const open = async (match) => {
        [session, shownTo] = [await sitAt(match), NOBODY];
        session.store.subscribe(watch);
        watch(seen(session));
      };
      await open(newMatch(id));
      for (const next of deeds) {
        await answered();
        const [{ decision, awaited }, { match }] = [seen(session), session.host];
        if (!decision) return;
        if (next === 'take' && awaited !== undefined) {
          takenBy = awaited;
          session.takeDevice();
          await answered();
          expect(seen(session).viewer).toBe(awaited);
          [takenBy, handOvers] = [undefined, handOvers + 1];
        } else if (next === 'look' || next === 'hide') session.look(next === 'look');
        else if (next === 'undo') session.undo();
        else if (next === 'draw') {
          session.request(decision.side, { kind: 'draw' });
          await answered();
          expect(seen(session)).toMatchObject({ drawOffer: decision.side, viewer: NOBODY, awaited: undefined });
          session.request(1 - decision.side, { kind: 'declineDraw' });
        } else if (next === 'reload') await open(resume(setting, match.record).match);
        else if (next === 'adopt') session.host.adopt(match, [{}, {}]);
        else if (next !== 'take' && decision.choices.length > 0)
          session.picker.choose(decision.choices[next % decision.choices.length]);
      }
    };
    const hasCards = ruleset.look(setting).hands.length > 0;
    const deeds = fc.noBias(fc.array(deed, { minLength: hasCards ? 200 : 40, maxLength: 250, size: 'xsmall' }));
    await fc.assert(fc.asyncProperty(deeds, neverShows), { seed: 1, numRuns: hasCards ? 8 : 2, endOnFailure: true });
    expect(handOvers).toBeGreaterThan(0);
  },
);

test('a hand that was hidden takes a new hand-over, for a look and for a private decision', async () => {
  const session = await sitAt(newMatch('ambush-at-the-core'));
  await choose(session, 'reveal', 'move', 'attack', 'pass', 'pass');
  for (const _ of [1, 2]) {
    session.look(true);
    expect(seen(session)).toMatchObject({ viewer: NOBODY, awaited: 0 });
    session.takeDevice();
    await answered();
    expect(seen(session).viewer).toBe(0);
    session.look(false);
  }
  await choose(session, 'pair');
  while (!seen(session).decision.prompt.private) await choose(session, 'support');
  expect(seen(session)).toMatchObject({ viewer: NOBODY, awaited: 0 });
});

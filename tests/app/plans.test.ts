import { describe, expect, test } from 'vitest';
import { act, startMatch } from '../../src/engine/record/match';
import { lineTo, moveAt } from '../../src/engine/record/record';
import { decisionOf } from '../../src/engine/rules/reduce';
import { NOBODY, positionOf } from '../../src/engine';
import { checkScenario } from '../../src/formats/scenario-file';
import { clicksFor, recordGame } from '../bench/clicker';
import { SHIPPED } from '../suite/games';
import { answered, newMatch, seen, sitAt } from './sitting';

const shipped = (id) => SHIPPED.find((it) => it.id === id);

/** An open field, on which the south has just played a card that orders three units in the centre. */
async function ancients(south, north, more = {}) {
  const { ruleset, setting } = shipped('skirmish');
  const { format, version, title, sides } = setting.scenario;
  const army = (side, units) => Object.entries(units).map(([hex, type]) => ({ side: sides[side].id, type, hex }));
  const cards = Object.fromEntries(
    Object.keys(setting.rules.cards).map((card) => [card, { copies: card === 'three-centre' ? 40 : 0 }]),
  );
  const map = { columns: 13, rows: 9, ...more };
  const pieces = [...army(0, south), ...army(1, north)];
  const file = { format, version, ruleset: 'ancients', title, sides, map, pieces, rules: { cards } };
  const match = startMatch(checkScenario(ruleset, file).setting, { seed: 1, hands: 'open' });
  return player(await sitAt(act(match, { kind: 'play', card: 'three-centre' })));
}

function player(session) {
  const { grid } = session.venue.setting.map;
  const spot = (label) => {
    const hex = grid.parse(label);
    return { hex, piece: seen(session).board.pieces.find((it) => it.hex === hex)?.id };
  };
  const then = async (gesture) => (gesture(), answered());
  return {
    session,
    now: () => seen(session),
    made() {
      const { record } = session.host.match;
      return lineTo(record).flatMap((id) => moveAt(record, id).action?.kind ?? []);
    },
    shown: (piece) => grid.label(seen(session).board.pieces[piece].hex),
    real: (piece) => grid.label(session.host.match.state.board.pieces[piece].hex),
    async tap(...labels) {
      for (const label of labels) await then(() => session.picker.tap(spot(label)));
    },
    async drag(from, ...way) {
      await then(() => session.picker.grab(spot(from)));
      await then(() => session.picker.drop(spot(way.at(-1)), way.map(grid.parse, grid)));
    },
    undo: () => then(() => session.undo()),
    do: then,
  };
}

const LINE = { F7: 'medium-infantry', G7: 'medium-infantry', H7: 'medium-infantry', G8: 'medium-infantry' };

describe('orders and moves in one gesture', () => {
  test('A15.2, A15.4: a move is shown at once, and made when the last order is given', async () => {
    const game = await ancients(LINE, { G2: 'archers' });
    await game.drag('F7', 'F6');
    expect([game.shown(0), game.real(0)]).toEqual(['F6', 'F7']);
    // It may take the hex that the first has left.
    await game.tap('G7', 'F7');
    await game.drag('H7', 'H6');
    expect([0, 1, 2].map(game.real)).toEqual(['F6', 'F7', 'H6']);
    expect(game.made()).toEqual(['play', 'order', 'order', 'order', 'move', 'move', 'move']);
  });

  test('Undo takes back the held move, and then its order', async () => {
    const game = await ancients(LINE, { G2: 'archers' });
    await game.drag('F7', 'F6');
    await game.undo();
    expect([game.shown(0), game.made()]).toEqual(['F7', ['play', 'order']]);
    await game.undo();
    expect(game.made()).toEqual(['play']);
  });

  test('a drag onto an enemy goes by the hex that it crossed, rolls nothing, and asks before orders are wasted', async () => {
    const game = await ancients(LINE, { G5: 'archers' });
    await game.drag('G7', 'G6', 'G5');
    expect([game.shown(1), game.now().armed.action.kind, game.made()]).toEqual(['G6', 'attack', ['play', 'order']]);
    await game.tap('G5');
    expect(game.now().doubted.caution.key).toBe('caution.orders');
    await game.do(() => game.session.picker.choose(game.now().doubted));
    expect(game.made().slice(0, 5)).toEqual(['play', 'order', 'finish', 'move', 'attack']);
  });

  test('an attack that was aimed is armed again once all have moved', async () => {
    const game = await ancients(LINE, { G5: 'archers' });
    await game.drag('G7', 'F6', 'G5');
    await game.drag('H7', 'H6');
    await game.drag('G8', 'G7');
    expect(game.now().armed.action).toEqual({ kind: 'attack', piece: 1, target: 4 });
    expect(game.made()).not.toContain('attack');
  });

  test('A13.3: a move that calls for a roll is not made while orders are left', async () => {
    const game = await ancients(LINE, { G2: 'archers' }, { terrain: { marsh: ['F6'] } });
    await game.drag('F7', 'F6');
    expect([game.now().refusal.text.key, game.shown(0)]).toEqual(['plan.notYet', 'F7']);
  });

  test('a line advances as far as its orders go, at the second pick, and one Undo takes it back', async () => {
    const game = await ancients(LINE, { G2: 'archers' });
    await game.tap('F7');
    await game.do(() => game.session.picker.set({ grouped: true }));
    await game.tap('F6');
    expect(game.made()).toEqual(['play', 'order']);
    await game.tap('F6');
    expect([0, 1, 2, 3].map(game.real)).toEqual(['F6', 'G6', 'H6', 'G8']);
    await game.undo();
    expect(game.made()).toEqual(['play', 'order']);
  });
});

test('a group that has only been held is taken back whole, too', async () => {
  const game = await ancients({ F7: 'medium-infantry', G7: 'medium-infantry', H9: 'archers' }, { G2: 'archers' });
  await game.tap('F7');
  await game.do(() => game.session.picker.set({ grouped: true }));
  await game.tap('F6', 'F6');
  expect([0, 1].map(game.shown)).toEqual(['F6', 'G6']);
  await game.undo();
  expect([0, 1].map(game.shown)).toEqual(['F7', 'G7']);
});

test('N4.3, N4.8: a brigade’s general rides last, so that his five PIPs move five units', async () => {
  const game = player(await sitAt(newMatch('crossroads', { seed: 1 })));
  await game.tap('G8');
  await game.do(() => game.session.picker.set({ grouped: true }));
  await game.tap('G6');
  expect(game.now().armed.together.paths).toHaveLength(5);
});

test('M7.1: a man who is dragged onto an enemy shows his charge, and makes it at the next pick', async () => {
  let match = newMatch('hill-field', { seed: 1 });
  for (const kind of ['playFirst', 'finish']) match = act(match, { kind });
  const game = player(await sitAt(match));
  await game.drag('E7', 'Q8');
  expect([game.now().armed.action.kind, game.made()]).toEqual(['charge', ['playFirst', 'finish', 'select']]);
  await game.tap('Q8');
  expect(game.made()).toContain('charge');
});

test('S2.3, S3.1: with hidden hands, a unit that is dragged to a Mobilize reveals it and moves', async () => {
  const game = player(await sitAt(newMatch('ambush-at-the-core')));
  await game.do(() => game.session.look(true));
  await game.do(() => game.session.takeDevice());
  await game.do(() => game.session.picker.choose(game.now().decision.choices.find(({ together }) => together)));
  expect(game.made()).toEqual(['reveal', 'move']);
});

test('S2.2: two players plan a round in two hand-overs, and neither is shown the other’s orders', async () => {
  const game = player(await sitAt(newMatch('the-scrap-run')));
  const { session } = game;
  let handOvers = 0;
  session.store.subscribe(({ board, viewer }) => {
    const open = Object.values<any>(board.zones).flat();
    expect(open.filter((it) => it.seenBy === 'owner' && it.face !== null && it.owner !== viewer)).toEqual([]);
  });
  while (game.now().decision.prompt.kind === 'order') {
    handOvers++;
    await game.do(() => session.takeDevice());
    await game.do(() => session.replan({ drafting: true }));
    const before = game.made().length;
    while (game.now().decision.choices.length > 0)
      await game.do(() => session.picker.choose(game.now().decision.choices[0]));
    expect(game.made()).toHaveLength(before);
    await game.do(() => session.confirmSeries());
    expect(game.now().viewer).toBe(NOBODY);
  }
  expect([handOvers, game.made()]).toEqual([2, Array(8).fill('order')]);
});

test.each(['marathon', 'crossroads', 'the-scrap-run', 'hill-field'])(
  '%s: the shortcuts make the very moves of a recorded game, in fewer clicks than it has picks',
  async (id) => {
    const game = recordGame(shipped(id).setting, 1001);
    const picks = game.made.filter(({ side }) => side === 0).map(({ choice }) => Math.max(1, choice.picks.length));
    const sum = (counts) => counts.reduce((a, b) => a + b);
    expect(sum(Object.values(await clicksFor(game, 0)))).toBeLessThan(sum(picks));
  },
);

describe('threats', () => {
  const threatIn = (game, piece) => {
    const { setting } = game.session.venue;
    const { reach, range } = setting.ruleset.threatOf(
      positionOf(setting, game.now().board),
      game.now().board.pieces[piece],
    );
    return [reach, range].map((hexes) =>
      hexes.map((hex) => setting.map.grid.distance(hex, game.now().board.pieces[piece].hex)),
    );
  };

  test('A2.1: heavy foot move one hex and strike two away; archers move two and shoot three further', async () => {
    const game = await ancients({ G9: 'archers' }, { C3: 'heavy-infantry', H3: 'archers' });
    expect(threatIn(game, 1).map((gaps) => Math.max(...gaps))).toEqual([1, 2]);
    expect(threatIn(game, 2).map((gaps) => Math.max(...gaps))).toEqual([2, 5]);
  });

  test.each(['crossroads', 'hill-field', 'ambush-at-the-core'].map(shipped))(
    '$id: no opening move lies outside the reach that is shown',
    ({ setting }) => {
      let match = startMatch(setting, { seed: 1 });
      let moves = 0;
      for (let step = 0; step < 40 && moves === 0; step++) {
        const { choices, prompt } = decisionOf(setting, match.state);
        const { board } = match.state;
        for (const { path, action } of choices.filter((it) => it.path && it.action.kind === 'move')) {
          const piece = board.pieces[action.piece];
          moves++;
          const { reach, range } = setting.ruleset.threatOf(positionOf(setting, board), piece);
          expect([...reach, ...range]).toContain(path.at(-1));
        }
        match = act(
          match,
          ((prompt.kind === 'move' ? undefined : choices.find(({ main }) => main)) ?? choices[0]).action,
        );
      }
      expect(moves).toBeGreaterThan(0);
    },
  );
});

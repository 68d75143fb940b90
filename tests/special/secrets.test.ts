import { describe, expect, test } from 'vitest';
import { BOTS } from '../../src/bots';
import { choiceBy, seatAt } from '../../src/bots/bot';
import { describeTrigger, NOBODY, scenarioFor, specialMarks } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn, startMatch, undo, undoLock } from '../../src/engine/record/match';
import { holdsSecrets, recordFor } from '../../src/engine/record/record-view';
import { writeRecord } from '../../src/formats/record-text';
import { checkScenario } from '../../src/formats/scenario-file';
import { sightOf } from '../../src/host/views';
import { fileOf, GAMES, idle } from './field';

const SOUTH = 0;

describe.each(GAMES)('X6.1 in $id', (game) => {
  const { types, unit } = game;
  const matchWith = (trigger, waiting) => {
    const file = fileOf(game, [{ ...trigger, secret: 'north' }], waiting);
    return startMatch(checkScenario(game.ruleset, file).setting, { seed: 3 });
  };
  const ambush = () =>
    matchWith(
      {
        id: 'trap',
        when: { round: 3 },
        then: [
          { enter: 'ambush', at: ['A8'] },
          { unit: unit.change, for: 'hero' },
        ],
        say: 'Now!',
      },
      [{ id: 'mago', name: 'Mago', group: 'ambush', type: types.foe }],
    );
  // Starfall's leader is of the other faction.
  const otherType = game.id === 'starfall' ? 'grinder' : types.chief;
  const another = () =>
    matchWith({ when: { lost: 'north' }, then: [{ enter: 'host', at: ['I5', 'I6'] }, { rules: game.tables.change }] }, [
      { group: 'host', type: otherType },
    ]);

  /** Every byte that a viewer is given, or that its computer player is. */
  const given = (viewer, match) => {
    const { setting } = seatAt(match.setting, viewer, seeded(0), () => match.state);
    const { scenario, rules, survey, source } = setting;
    const briefing = scenario.triggers.map((trigger) => describeTrigger(setting, trigger));
    const marks = specialMarks(setting, sightOf(match, viewer, false).state.board);
    const sight = sightOf(match, viewer, pendingIn(match).side === viewer);
    const look = setting.ruleset.look(setting).tracks;
    return JSON.stringify([
      scenario,
      rules,
      survey,
      source,
      briefing,
      marks,
      look,
      sight,
      writeRecord(recordFor(viewer, match.record)),
    ]);
  };

  test('what the secret is makes no difference to the other side or a watcher, until it fires', () => {
    let matches = [ambush(), another()];
    const chosen = (match) => {
      const pending = pendingIn(match);
      const seat = seatAt(match.setting, SOUTH, seeded(1), () => match.state);
      return pending.side === SOUTH ? choiceBy(BOTS.get('greedy'), pending, seat) : undefined;
    };
    for (let count = 0; matches[0].state.board.round < 3; count++) {
      if (count % 5 === 0) {
        for (const viewer of [SOUTH, NOBODY])
          expect(given(viewer, matches[0]) === given(viewer, matches[1])).toBe(true);
        expect(chosen(matches[0])).toEqual(chosen(matches[1]));
      }
      expect(holdsSecrets(matches[0].record)).toBe(true);
      matches = matches.map((match) => act(match, idle(pendingIn(match))));
    }
    const { scenario } = recordFor(SOUTH, matches[0].record);
    expect([scenario.triggers[0].say, scenario.pieces[6].id]).toEqual(['Now!', 'mago']);
    expect(sightOf(matches[0], SOUTH, false).state.board.pieces[6]).toMatchObject({ name: 'Mago', type: types.foe });
    expect(recordFor(SOUTH, matches[1].record).scenario.triggers).toEqual([{ then: [], secret: 'north' }]);
  });

  test('its owner knows it all, and the other side has blanks that the reader takes', () => {
    const { setting, state } = ambush();
    expect(scenarioFor(1, setting.scenario, state.board)).toEqual(setting.scenario);
    const seen = scenarioFor(SOUTH, setting.scenario, state.board);
    expect(seen.pieces[6]).toEqual({ side: 'north', type: '' });
    expect(checkScenario(game.ruleset, seen).setting.scenario).toEqual(seen);
  });
});

test('X6.1: a move that springs a secret cannot be undone, and one that meets a public rule can', () => {
  const game = GAMES[1];
  const rideTo = (secret) => {
    const trigger = { when: { reached: ['E8'] }, then: [{ score: 1, side: 'north' }], ...secret };
    const { setting } = checkScenario(game.ruleset, fileOf(game, [trigger]));
    let match = startMatch(setting, { seed: 1 });
    while (pendingIn(match).step.kind !== 'orders') match = act(match, { kind: 'finish' });
    return act(match, { kind: 'ride', piece: 2, to: setting.map.grid.parse('E8') });
  };
  expect(undoLock(rideTo({ secret: 'north' }))).toEqual({ key: 'special.undo' });
  const open = rideTo({});
  expect([open, undo(open)].map(({ state }) => state.board.tracks.points)).toEqual([
    [0, 1],
    [0, 0],
  ]);
});

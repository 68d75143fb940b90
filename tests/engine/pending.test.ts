import { expect, test, vi } from 'vitest';
import { seeded } from '../../src/engine/chance/chance';
import { act, pendingIn, startMatch } from '../../src/engine/record/match';
import { decisionOf, IllegalAction } from '../../src/engine/rules/reduce';
import { checkScenario } from '../../src/formats/scenario-file';
import brawl from '../../src/cli/template/game';

/** The fighter at A1 is walled in by its friends, and so has no walk. */
const pieces = [...['A1', 'B1', 'A2', 'D4'].map((hex) => [0, hex]), [1, 'F6']];

function opened() {
  const model: any = Object.values(brawl.scenarios)[0];
  const placed = pieces.map(([side, hex]) => ({ side: model.sides[side].id, type: 'fighter', hex }));
  const { setting } = checkScenario(brawl as any, { ...model, map: { columns: 7, rows: 7 }, pieces: placed });
  const listed = vi.spyOn((brawl.steps.walk as any).actors, 'choices').mockClear();
  return { setting, match: startMatch(setting, { seed: 1 }), whose: () => listed.mock.calls.map((call) => call[2]) };
}

test('an action lists only its own actor’s choices, and only once', () => {
  const { setting, match, whose } = opened();
  const before = whose().length;
  const walk = { kind: 'walk', piece: 3, to: setting.map.grid.parse('E4') };
  expect(pendingIn(match).find(walk)).toEqual(walk);
  act(match, walk);
  expect(
    whose()
      .slice(before)
      .filter((actor) => actor !== 4),
  ).toEqual([3]);
});

test('the whole list has each actor’s choices in its place', () => {
  const { setting, match } = opened();
  const actors = decisionOf(setting, match.state).choices.map(({ action }: any) => action.piece);
  expect([...new Set(actors)]).toEqual([undefined, 1, 2, 3]);
  expect(actors.filter((actor) => actor === 3)).toHaveLength(6);
});

test('an action of an actor that is not listed, or that is no action at all, is refused', () => {
  const { setting, match } = opened();
  const to = setting.map.grid.parse('G6');
  for (const action of [{ kind: 'walk', piece: 4, to }, { kind: 'walk', piece: 99 }, { kind: 'walk' }, 3, null, []]) {
    expect(() => act(match, action)).toThrow(IllegalAction);
  }
});

test('a random pick reaches every choice, and no other', () => {
  const pending = pendingIn(opened().match);
  const luck = seeded(1);
  expect(new Set(Array.from({ length: 600 }, () => pending.atRandom(luck)))).toEqual(new Set(pending.choices));
});

test('matches that branch from one keep their own histories', () => {
  const { match } = opened();
  const [one, other] = pendingIn(match).choices.slice(1);
  const left = act(match, one);
  const right = act(match, other);
  const further = act(left, pendingIn(left).choices[0]);
  const actions = ({ record }) => record.moves.map(({ action }) => action);
  expect([match, left, right].map(actions)).toEqual([[null], [null, one], [null, other]]);
  expect(further.record.moves.map(({ parent }) => parent)).toEqual([null, 0, 1]);
});

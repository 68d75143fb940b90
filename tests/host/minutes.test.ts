import { expect, test } from 'vitest';
import { loadScenario, startMatch } from '../../src';
import { verify } from '../../src/engine/record/verify';
import { NOBODY } from '../../src/engine/state/board';
import { Host } from '../../src/host/host';

async function hosted() {
  const host = new Host(startMatch(await loadScenario('skirmish'), { seed: 1 }), { apart: true });
  const send = (side, kind, more = {}) => host.submit(side, host.minutes.revision, { kind, ...more });
  const decider = () => host.viewFor(NOBODY).decision.side;
  const act = () => send(decider(), 'act', { action: host.viewFor(decider()).decision.choices[0].action });
  return { host, send, act, decider };
}

test('a host that is given another’s minutes shows each seat the same, and carries on', async () => {
  const { host, send, act } = await hosted();
  act();
  send(0, 'standing', { routine: 'evade', order: 'never' });
  send(1, 'draw');
  send(0, 'askUndo');
  const next = new Host(host.match, { ...JSON.parse(JSON.stringify(host.minutes)), apart: true });
  for (const side of [0, 1, NOBODY]) expect(next.viewFor(side)).toEqual(host.viewFor(side));
  expect(next.viewFor(NOBODY)).toMatchObject({ revision: 1, drawOffer: 1, undoAsk: { side: 0, moves: 1 } });
  expect(next.submit(1, 1, { kind: 'allowUndo' })).toEqual({});
  expect(next.minutes).toEqual({ revision: 2, rewound: 2, standing: [{ evade: 'never' }, {}] });
});

test('a watcher of players who are apart has no choices, and no side’s standing orders', async () => {
  const { host, send } = await hosted();
  send(0, 'standingAll', { on: true });
  expect(host.viewFor(NOBODY).decision.choices).toEqual([]);
  expect(host.viewFor(NOBODY).standing).toEqual([{}, {}]);
});

test('an undo by consent goes back to before the asker’s last move, and the luck does not', async () => {
  const { host, send, act, decider } = await hosted();
  let before;
  while (decider() === 0) [before] = [host.match, act()];
  act();
  const { generator, moves } = host.match.record;
  expect(generator).not.toEqual(before.record.generator);
  send(0, 'askUndo');
  expect(host.minutes.undoAsk).toEqual({ side: 0, moves: 2 });
  expect(send(0, 'allowUndo').refused.key).toBe('host.notAsked');
  expect(send(1, 'allowUndo')).toEqual({});
  expect(host.match.state).toEqual(before.state);
  expect(host.match.record).toMatchObject({ head: before.record.head, generator, moves });
});

test('asking to undo needs a move of one’s own, and lapses when declined, withdrawn or played over', async () => {
  const { host, send, act } = await hosted();
  expect(send(0, 'askUndo').refused.key).toBe('undo.start');
  act();
  expect(send(1, 'askUndo').refused.key).toBe('undo.start');
  for (const lapse of [() => send(1, 'declineUndo'), () => send(0, 'declineUndo'), act]) {
    expect([send(0, 'askUndo'), lapse(), host.minutes.undoAsk]).toEqual([{}, {}, undefined]);
    expect(send(1, 'allowUndo').refused.key).toBe('host.notAsked');
  }
});

test('when time is called, the side to decide loses, once, and the record verifies', async () => {
  const { host, act, decider } = await hosted();
  while (decider() === 0) act();
  host.callTime();
  const { match } = host;
  expect(match.state.board.outcome.winner).toBe(0);
  expect(match.record.moves.at(-1)).toMatchObject({ side: 1, action: { kind: 'outOfTime' } });
  expect(verify(match.setting, match.record)).toBeUndefined();
  host.callTime();
  expect(host.match).toBe(match);
});

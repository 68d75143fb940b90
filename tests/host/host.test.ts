import { describe, expect, test } from 'vitest';
import { loadMatch, loadScenario, logOf, startMatch, writeRecord } from '../../src';
import { NOBODY } from '../../src/engine/state/board';
import { verify } from '../../src/engine/record/verify';
import { Host } from '../../src/host/host';
import { FORD } from '../cli/run';
import { reshuffled, RULESETS, SHIPPED } from '../suite/games';
import { seeded } from '../../src/engine/chance/chance';

let sent = 0;

async function seated(options = {}, scenario: any = FORD) {
  const kept = [];
  const match = startMatch(await loadScenario(scenario), { seed: 1 });
  const host = new Host(match, { keep: (stored) => kept.push(stored), ...options });
  const send = async (side, request, revision?) =>
    host.seat(side).submit(revision ?? (await host.seat(side).view()).revision, request, `${sent++}`);
  const first = { kind: 'act', action: (await host.seat(0).view()).decision.choices[0]?.action };
  return { host, kept, send, first };
}

test('only the decider is given the choices, and may act', async () => {
  const { host, send, first, kept } = await seated();
  for (const side of [1, NOBODY]) {
    expect((await host.seat(side).view()).decision).toMatchObject({ side: 0, choices: [] });
    expect(await send(side, first)).toHaveProperty('refused');
  }
  expect(await send(0, { kind: 'act', action: { kind: 'resign' } })).toHaveProperty('refused');
  expect(kept).toEqual([]);
  expect(await send(0, first)).toEqual({});
  expect(kept).toEqual([host.match]);
});

test('a request sent twice is carried out once, and one for a past revision not at all', async () => {
  const { host, send, first } = await seated();
  const seat = host.seat(0);
  expect([await seat.submit(0, first as any, 'a'), await seat.submit(0, first as any, 'a')]).toEqual([{}, {}]);
  expect(await send(0, first, 0)).toEqual({ stale: true });
  expect(host.match.record.head).toBe(1);
});

test('only the side that moved can undo', async () => {
  const { host, send, first } = await seated({}, 'skirmish');
  await send(0, first);
  await send(0, { kind: 'act', action: (await host.seat(0).view()).decision.choices[0].action });
  expect((await send(1, { kind: 'undo' })).refused.key).toBe('undo.side');
  expect(await send(0, { kind: 'undo' })).toEqual({});
  expect(await host.seat(1).view()).toMatchObject({ revision: 3, rewound: 3, moves: { length: 2 } });
});

test('a side may resign out of turn, and the record verifies, reopens and says so', async () => {
  const { host, send, first } = await seated();
  await send(0, first);
  expect(await send(1, { kind: 'resign' }, 0)).toEqual({});
  const { setting, record, state } = await loadMatch(writeRecord(host.match.record));
  expect(state.board.outcome.winner).toBe(0);
  expect(verify(setting, record)).toBeUndefined();
  expect(logOf(host.match).slice(-2)).toEqual(['Carthage resigned.', 'Rome won.']);
  expect(await send(0, { kind: 'resign' })).toHaveProperty('refused');
});

test('a draw needs both sides, and an offer lapses when it is declined or the other side plays on', async () => {
  const { host, send, first } = await seated();
  const offer = async () => (await host.seat(NOBODY).view()).drawOffer;
  await send(1, { kind: 'draw' });
  await send(1, { kind: 'draw' });
  expect([await offer(), host.match.state.board.outcome]).toEqual([1, null]);
  await send(0, first);
  expect(await offer()).toBeUndefined();
  await send(0, { kind: 'draw' });
  await send(1, { kind: 'declineDraw' });
  await send(1, { kind: 'draw' });
  expect(host.match.state.board.outcome).toBeNull();
  await send(0, { kind: 'draw' });
  expect(host.match.state.board.outcome.winner).toBe(NOBODY);
  expect(verify(host.match.setting, host.match.record)).toBeUndefined();
});

test('the computer takes a draw in an even battle, and plays on with much the larger army', async () => {
  const army = (side, hexes) => hexes.map((hex) => ({ side, type: 'heavy-infantry', hex }));
  const against = async (hexes) => {
    const pieces = [...army('south', ['F8']), ...army('north', hexes)];
    const { host, send } = await seated(
      { computers: [null, 'easy'] },
      {
        ...FORD,
        pieces: pieces.map((piece) => (piece.side === 'south' && hexes.length > 1 ? { ...piece, strength: 1 } : piece)),
      },
    );
    await send(0, { kind: 'draw' });
    return host.match.state.board.outcome?.winner;
  };
  expect([await against(['F2']), await against(['E7', 'F7', 'G7', 'E8', 'G8'])]).toEqual([NOBODY, undefined]);
});

describe.each(RULESETS.ids.map((id) => SHIPPED.find(({ ruleset }) => ruleset.id === id)))('$id', ({ setting }) => {
  test('a view is plain data, and the same whatever its seat cannot see', async () => {
    const host = new Host(startMatch(setting, { seed: 2 }));
    const luck = seeded(2);
    for (let step = 0; step < 25 && !host.match.state.board.outcome; step++) {
      for (const side of [0, 1, NOBODY]) {
        const view = await host.seat(side).view();
        const other = new Host({ ...host.match, state: reshuffled(side, host.match.state, luck) });
        expect(await other.seat(side).view()).toEqual({ ...structuredClone(view), revision: 0 });
        const cards = view.moves.flatMap(({ events }) => events.flatMap((it) => (it.kind === 'card' ? [it.card] : [])));
        for (const { face, seenBy, owner } of cards)
          expect(face !== null).toBe(seenBy === 'all' || (seenBy === 'owner' && owner === side));
      }
      const seat = host.seat((await host.seat(NOBODY).view()).decision.side);
      const { revision, decision } = await seat.view();
      const { action } = decision.choices[luck.below(decision.choices.length)];
      expect(await seat.submit(revision, { kind: 'act', action }, `${step}`)).toEqual({});
    }
  });
});

test('standing orders are set and cleared all at once, and an order that a routine does not take is refused', async () => {
  const { host, send } = await seated();
  await send(1, { kind: 'standingAll', on: true });
  expect(host.minutes.standing).toMatchObject([{}, { evade: 'always', retreat: 'always' }]);
  expect(await send(1, { kind: 'standing', routine: 'retreat', order: 'never' })).toHaveProperty('refused');
  await send(1, { kind: 'standingAll', on: false });
  expect(host.minutes.standing).toEqual([{}, {}]);
});

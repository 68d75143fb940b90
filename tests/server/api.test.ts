import { createHash, createHmac } from 'node:crypto';
import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardAfter } from '../../src/engine/record/record';
import { fold } from '../../src/engine/state/fold';
import { RULESET_IDS } from '../../src/games';
import { complaint, FORD, hexfield, saved } from '../cli/run';
import { SHIPPED } from '../suite/games';
import { begun, call, Holder, invited, nextAction, play, playUntil } from './client';
import { DATABASES, dump } from './places';
import { eventually, processesOn, refusal } from './servers';

test.runIf(process.env.CI)('in CI, the server is tried on PostgreSQL too', () => {
  expect(DATABASES.map(({ name }) => name)).toContain('PostgreSQL');
});

const eventsOf = ({ moves }) => moves.flatMap(({ events }) => events);
const facesIn = (board) => Object.values<any[]>(board.zones).flatMap((cards) => cards.filter(({ face }) => face));
const statuses = (answers) => answers.map(({ status }) => status).sort((a, b) => a - b);

/** Follows the recipe of docs/server-api.md, and gives the number of draws that the record took. */
function checkByRecipe(record) {
  const { key, nonce, commitment } = record.dice;
  expect(createHash('sha256').update(key).digest('hex')).toBe(commitment);
  let count = 0;
  const below = (limit) => {
    const value = createHmac('sha256', Buffer.from(key, 'hex')).update(`${nonce}:${count++}`).digest().readUInt32BE();
    return value < 2 ** 32 - (2 ** 32 % limit) ? value % limit : below(limit);
  };
  for (const { parent, events } of record.moves) {
    const board = parent === null ? structuredClone(record.start) : boardAfter(record, parent);
    for (const event of events) {
      if (event.kind === 'roll') expect(event.faces).toEqual(event.faces.map(() => below(event.meanings.length)));
      const pile = event.drawn && board.zones[event.from];
      if (pile) expect(event.card.face).toBe(pile[below(pile.length)].face);
      fold(board, event);
    }
  }
  return count;
}

describe.each(DATABASES)('on $name', ({ url }) => {
  const site = processesOn(url);
  const { servers } = site;
  const create = (body) => call(servers[0], 'POST', '/matches', body);

  describe('inviting', () => {
    test('a match has three keys and a commitment, and nothing is dealt or claimed by looking', async () => {
      const { status, body } = await create({ scenario: 'skirmish' });
      expect([status, Object.keys(body)]).toEqual([201, ['id', 'seat', 'invite', 'watch', 'commitment']]);
      expect(new Set(Object.values(body)).size).toBe(5);

      const { inviter, invitation, join, created } = await invited(servers, { scenario: FORD, name: ' <b>Ann ' });
      const summary = { status: 'waiting', side: 1, players: ['<b>Ann', ''], commitment: created.commitment };
      expect(await invitation.get('/summary')).toMatchObject(summary);
      expect(Object.keys(await invitation.get('/battle'))).toEqual(['scenario', 'rules', 'wording']);
      expect(await inviter.get('/battle')).toMatchObject({ invite: created.invite, scenario: { title: FORD.title } });
      const view = await inviter.get();
      expect(view).toMatchObject({ revision: 0, side: 0, decision: null });
      expect(facesIn(view.board)).toEqual([]);
      expect(await inviter.get('/update')).not.toHaveProperty('view');
      expect(await inviter.post('/actions', { revision: 0, action: {} })).toMatchObject(refusal(409, 'not begun'));
      expect(await inviter.send('GET', '/record')).toMatchObject(refusal(409, 'not begun'));
      expect((await join()).status).toBe(200);
      expect(facesIn((await inviter.get()).board)).toHaveLength(5);
    });

    test.each([1, 'north'])('the side %s can be chosen', async (side) => {
      const { seats } = await begun(servers, { scenario: FORD, side, name: 'Ann' }, { name: 'Bo' });
      expect(await seats[0].get()).toMatchObject({ side: 1, decision: null, players: ['Bo', 'Ann'] });
      expect(await seats[1].get()).toMatchObject({ side: 0, decision: { side: 0 } });
    });

    test.each([
      ['{', 400, 'not JSON'],
      [[], 400, 'The body'],
      [{}, 400, 'scenario'],
      [{ scenario: 'skirmish', seed: 1 }, 400, 'takes no seed'],
      [{ scenario: FORD, seed: 1, padding: ' '.repeat(1000) }, 400, 'takes no seed'],
      [{ scenario: 'skirmish', name: 'n'.repeat(41) }, 400, 'name'],
      [{ scenario: 'skirmish', deadline: 91 * 86_400 }, 400, 'deadline'],
      [{ scenario: 'skirmsh' }, 422, 'skirmsh'],
      [{ scenario: 'skirmish', side: 2 }, 422, 'side'],
      [{ scenario: { ...FORD, sides: [] } }, 422, 'sides'],
    ])('bad request %#', async (body, status, words) => {
      expect(await create(body)).toMatchObject(refusal(status, words));
    });

    test('an invitation works once, and again only for the same secret id', async () => {
      const { join, invitation, created } = await invited(servers);
      expect(await join({ invite: 'wrong' })).toMatchObject(refusal(401));
      for (const invite of [created.seat, created.watch]) expect(await join({ invite })).toMatchObject(refusal(403));
      const [first, twin] = await Promise.all([join({ id: 'mine' }), join({ id: 'mine' })]);
      expect([twin.body, (await join({ id: 'mine' })).body]).toEqual([first.body, first.body]);
      for (const body of [{}, { id: 'another' }]) expect(await join(body)).toMatchObject(refusal(403, 'already'));
      expect(await invitation.with(first.body.seat).get()).toMatchObject({ side: 1, revision: 1 });
      expect(await invitation.send('GET', '')).toMatchObject(refusal(403));
    });

    test('of several who join at once, one gets the seat', async () => {
      const { id, invite } = (await invited(servers)).created;
      const joins = [...servers, ...servers, ...servers].map((at) => new Holder(at, id).post('/join', { invite }));
      expect(statuses(await Promise.all(joins))).toEqual(joins.map((_, index) => (index ? 403 : 200)));
    });

    test('an invitation can be withdrawn by its maker, until it is taken up', async () => {
      const { inviter, invitation, join } = await invited(servers);
      expect(await invitation.send('DELETE', '')).toMatchObject(refusal(403));
      for (const _ of [1, 2]) expect((await inviter.send('DELETE', '')).status).toBe(200);
      expect(await join()).toMatchObject(refusal(410, 'withdrawn'));
      expect(await (await begun(servers)).inviter.send('DELETE', '')).toMatchObject(refusal(409));
    });
  });

  describe('acting', () => {
    test('only the decider has a decision, and each refusal has its status and changes nothing', async () => {
      const { seats, watcher, invitation } = await begun(servers);
      const { seat, other, body } = await nextAction(seats);
      expect(await other.get()).toMatchObject({ revision: body.revision, decision: null });
      expect(await watcher.get()).toMatchObject({ side: null, decision: null });
      expect(facesIn((await watcher.get()).board)).toEqual([]);
      const stranger = (await invited(servers)).created.seat;
      const deep = JSON.parse('['.repeat(100) + ']'.repeat(100));
      for (const [holder, change, status] of [
        [seat, { revision: body.revision - 1 }, 409],
        [seat, { revision: body.revision + 1 }, 409],
        [seat, { action: { kind: 'win' } }, 422],
        [seat, { action: { kind: 'resign' } }, 422],
        [seat, { action: null }, 422],
        [seat, { action: deep }, 400],
        [seat, { id: undefined }, 400],
        [seat, { action: 'x'.repeat(65_536) }, 413],
        [seat.with(), {}, 401],
        [seat.with(stranger), {}, 401],
        [other, {}, 403],
        [watcher, {}, 403],
        [invitation, {}, 403],
        [new Holder(servers[0], 'absent', seat.key), {}, 404],
      ]) {
        expect(await holder.post('/actions', { ...body, ...change })).toMatchObject(refusal(status));
      }
      for (const path of ['', '/summary', '/battle', '/update', '/record', '/chat']) {
        expect(await seat.with().send('GET', path)).toMatchObject(refusal(401));
      }
      expect(await seat.send('GET', '/absent')).toMatchObject(refusal(404));
      expect(await seat.get('/summary')).toMatchObject({ version: 1 });
      expect((await seat.post('/actions', body)).body).toMatchObject({ revision: body.revision + 1, side: 0 });
    });

    test('an action sent again, at once or later, succeeds and changes nothing', async () => {
      const { seats } = await begun(servers);
      const { seat, body } = await nextAction(seats);
      const copies = [...servers, ...servers].map((at) => new Holder(at, seat.id, seat.key).post('/actions', body));
      for (const answer of await Promise.all(copies)) expect(answer).toMatchObject({ body: { revision: 2 } });
      await play(seats, 2);
      const before = await seat.get();
      expect((await seat.post('/actions', body)).body).toEqual(before);
      expect(await seat.get('/summary')).toMatchObject({ version: 4 });
    });

    test('of different actions sent at once, one is played, and every server agrees which', async () => {
      const { seats } = await begun(servers, { scenario: 'zama' });
      const { revision, decision } = await seats[0].get();
      const senders = [...servers, ...servers].map((at) => new Holder(at, seats[0].id, seats[0].key));
      const answers = await Promise.all(
        senders.map((it, index) =>
          it.post('/actions', { revision, ...(decision.choices[index] ?? decision.choices[0]) }),
        ),
      );
      expect(statuses(answers)).toEqual(answers.map((_, index) => (index ? 409 : 200)));
      for (const sender of senders) expect(await sender.get()).toEqual(answers.find((it) => it.status === 200).body);
    });

    test.each(RULESET_IDS)('%s is played alike by every server', async (id) => {
      const { seats, watcher } = await begun(servers, {
        scenario: SHIPPED.find(({ ruleset }) => ruleset.id === id).id,
      });
      await play(seats, 15);
      const [update, ...others] = await Promise.all(
        servers.map((at) => new Holder(at, watcher.id, watcher.key).get('/update')),
      );
      for (const other of others) expect(other).toEqual(update);
      expect(update.view.state.board).toEqual(boardAfter(await watcher.get('/record')));
      await seats[0].post('/requests', { kind: 'resign' });
      const record = await seats[1].get('/record');
      expect(record.generator).toEqual([checkByRecipe(record)]);
    });

    test('an update holds only the moves after the one named, or all if that is not in the line', async () => {
      const { seats } = await begun(servers);
      await play(seats, 3);
      const { moves, kept } = (await seats[1].get('/update')).view;
      expect([kept, moves.length]).toEqual([0, 4]);
      expect((await seats[1].get('/update?after=1')).view).toMatchObject({ kept: 2, moves: moves.slice(2) });
      expect((await seats[1].get('/update?after=99')).view).toMatchObject({ kept: 0, moves });
    });

    test('a move is taken back within the usual limits, by its own side', async () => {
      const { seat, other, view, body } = await playUntil(
        () => begun(servers),
        ({ undoLock }) => !undoLock,
      );
      const undo = { kind: 'undo', revision: view.revision };
      expect(await other.post('/requests', undo)).toMatchObject({
        status: 422,
        body: { reason: { key: 'undo.side' } },
      });
      expect(await seat.post('/requests', { ...undo, revision: body.revision })).toMatchObject(refusal(409));
      await seat.ask('undo', undo);
      const after = (await other.get('/update')).view;
      expect(after).toMatchObject({ rewound: view.revision + 1, moves: { length: view.moves.length - 1 } });
    });

    test('a roll is taken back only by consent, stays in the record, and its dice do not come again', async () => {
      const rolled = ({ moves }, { side }) =>
        moves.at(-1).side === side && moves.at(-1).events.some(({ kind }) => kind === 'roll');
      const { seat, other, side, view, body } = await playUntil(() => begun(servers, { scenario: FORD }), rolled);
      expect(await seat.post('/requests', { kind: 'undo', revision: view.revision })).toMatchObject(refusal(422));
      expect(await other.post('/requests', { kind: 'allowUndo' })).toMatchObject(refusal(422));
      await seat.ask('askUndo');
      expect((await other.ask('declineUndo')).view).not.toHaveProperty('undoAsk');
      await seat.ask('askUndo');
      expect(await other.get()).toMatchObject({ undoAsk: { side, moves: 1 } });
      expect(await seat.post('/requests', { kind: 'allowUndo' })).toMatchObject(refusal(422));
      const { revision } = (await other.ask('allowUndo')).view;
      const { summary } = await seat.ask('act', { revision, action: body.action });
      if (summary.status === 'playing') await other.ask('resign');

      const record = await seat.get('/record');
      const [undone, again] = record.moves.slice(view.moves.at(-1).id);
      expect(again).toMatchObject({ parent: undone.parent, action: undone.action });
      // Each die, of both rolls, has a draw of its own.
      expect(record.generator).toEqual([checkByRecipe(record)]);
    });

    test('standing orders stay with the seat, answer for it while it is away, and are its own secret', async () => {
      const ordered = async () => {
        const match = await begun(servers, { scenario: FORD });
        await match.seats[1].ask('standing', { routine: 'evade', order: 'never' });
        return match;
      };
      const { seats, watcher } = await playUntil(
        ordered,
        ({ moves }, { side }) =>
          side === 0 && moves.some((move) => move.side === 1 && move.events.some(({ kind }) => kind === 'roll')),
      );
      const standing = async (holder) => (await holder.get('/update')).view.standing;
      expect(await standing(new Holder(servers[0], seats[1].id, seats[1].key))).toEqual([{}, { evade: 'never' }]);
      for (const holder of [seats[0], watcher]) expect(await standing(holder)).toEqual([{}, {}]);
      expect((await seats[1].ask('standing', { routine: 'evade' })).view.standing).toEqual([{}, {}]);
      expect(await seats[1].post('/requests', { kind: 'standing', routine: 'nap' })).toMatchObject(refusal(422));
    });

    test('hints are off, and each side agrees only for itself', async () => {
      const { seats } = await begun(servers);
      expect((await seats[0].get('/summary')).hints).toEqual([false, false]);
      expect((await seats[1].ask('hints', { on: true })).summary.hints).toEqual([false, true]);
      expect((await seats[0].ask('hints', { on: true })).summary.hints).toEqual([true, true]);
      expect((await seats[1].ask('hints', { on: false })).summary.hints).toEqual([true, false]);
    });
  });

  describe('ending', () => {
    test('a draw needs both sides', async () => {
      const { seats } = await begun(servers);
      await seats[0].ask('draw');
      expect((await seats[0].ask('draw')).summary.status).toBe('playing');
      expect(await seats[1].get()).toMatchObject({ drawOffer: 0 });
      await seats[1].ask('declineDraw');
      expect((await seats[1].ask('draw')).summary.status).toBe('playing');
      expect((await seats[0].ask('draw')).summary).toMatchObject({ status: 'over', winner: -1, decider: null });
    });

    test('a side may resign out of turn, and then nothing more is played', async () => {
      const { seats } = await begun(servers);
      const { seat, other, side, body } = await nextAction(seats);
      const { summary, view } = await other.ask('resign');
      expect(summary).toMatchObject({ status: 'over', winner: side });
      for (const request of [{ kind: 'act', action: body.action }, { kind: 'resign' }, { kind: 'askUndo' }]) {
        expect(await seat.post('/requests', { ...request, revision: view.revision })).toMatchObject(refusal(422));
      }
    });

    test('a rematch swaps sides, has new dice, and is one match though both ask at once', async () => {
      const { seats, created, watcher } = await begun(servers, { name: 'Ann', deadline: 9999 }, { name: 'Bo' });
      expect(await seats[0].post('/rematch')).toMatchObject(refusal(409));
      await seats[0].ask('resign');
      const [first, second] = await Promise.all(seats.map((seat) => seat.post('/rematch')));
      const { id, by } = first.body.rematch;
      expect(second.body.rematch).toEqual({ id, by });
      expect(await watcher.get('/summary')).toMatchObject({ rematch: null });

      const [asker, guest] = [seats[by], seats[1 - by]].map(({ server, key }) => new Holder(server, id, key));
      expect(await asker.post('/join', { invite: created.invite })).toMatchObject(refusal(401));
      const { body } = await guest.post('/join', { invite: guest.key, name: ['Bo', 'Ann'][by] });
      const summary = await guest.with(body.seat).get('/summary');
      expect(summary).toMatchObject({ status: 'playing', side: by, players: ['Bo', 'Ann'], deadline: 9999 });
      expect(summary.commitment).not.toBe(created.commitment);
      expect(await asker.get()).toMatchObject({ side: 1 - by });
    });

    test('only a finished record has the dice, and replay --verify names any that were tampered with', async () => {
      const begin = () => begun(servers, { scenario: FORD }, { nonce: 'from the guest' });
      const { seats, watcher, created } = await playUntil(begin, (view) =>
        eventsOf(view).some(({ kind }) => kind === 'roll'),
      );
      for (const [viewer, holder] of [...seats.entries(), [-1, watcher]] as any) {
        const early = await holder.get('/record');
        expect(early).toMatchObject({ viewer, generator: [] });
        expect(early).not.toHaveProperty('dice');
        expect(early.moves[0].events.filter((event) => event.card?.face)).toHaveLength(viewer < 0 ? 0 : 5);
      }
      await seats[0].ask('resign');
      const record = await watcher.get('/record');
      expect(await seats[0].get('/record')).toEqual(record);
      expect(record.dice).toMatchObject({ commitment: created.commitment, nonce: 'from the guest' });
      expect(record.generator).toEqual([checkByRecipe(record)]);
      const passed = await hexfield('replay', saved('whole.json', record), '--verify');
      expect(passed).toMatchObject({ code: 0, stdout: expect.stringContaining(created.commitment) });

      const rolling = record.moves.findIndex(({ events }) => events.some(({ kind }) => kind === 'roll'));
      const tampered = (tamper) => {
        const copy = structuredClone(record);
        tamper(copy, eventsOf(copy));
        return complaint('replay', saved(`${tamper.name}.json`, copy), '--verify');
      };
      const tampers = {
        roll: (_, events) => (events.find(({ kind }) => kind === 'roll').faces[0] ^= 1),
        nonce: ({ dice }) => (dice.nonce = 'from the host'),
        key: ({ dice }) => (dice.key = dice.commitment),
        luck: ({ moves }) => (moves[rolling].luck = 'chosen'),
      };
      expect(await Promise.all(Object.values(tampers).map(tampered))).toEqual([
        expect.stringContaining(`a roll in move ${rolling} is not what the key gives`),
        expect.stringContaining('a card in move 0 is not what the key gives'),
        expect.stringContaining('the key is not the one that was committed to'),
        expect.stringContaining(`move ${rolling} of the match as played has luck of its own`),
      ]);
    });
  });

  describe('keeping in touch', () => {
    test('chat is text, in order, said once, and between the players', async () => {
      const { seats, watcher } = await begun(servers);
      const line = { id: 'a', text: '<img src=x> \u0000 "; drop table changes; -- 🎲' };
      for (const seat of [seats[0], seats[0], seats[1]]) expect((await seat.post('/chat', line)).status).toBe(200);
      expect(await seats[1].get('/chat')).toMatchObject([0, 1].map((side) => ({ side, text: line.text })));
      expect(await seats[0].get()).toMatchObject({ revision: 1 });
      expect(await seats[0].post('/chat', { text: ' ' })).toMatchObject(refusal(400));
      expect(await seats[0].post('/chat', { text: 'x'.repeat(501) })).toMatchObject(refusal(413, '500'));
      expect(await watcher.post('/chat', line)).toMatchObject(refusal(403));
      expect(await watcher.send('GET', '/chat')).toMatchObject(refusal(403));
    });

    test('a socket tells of each change, and of who comes and goes', async () => {
      const { seats, watcher } = await begun(servers);
      const { news, socket } = await seats[0].listen();
      const hears = (latest) => eventually(() => expect(news.at(-1)).toEqual(latest));
      await hears({ version: 1, present: [true, false], watchers: 0 });
      const far = await seats[1].listen();
      await hears({ version: 1, present: [true, true], watchers: 0 });
      const watching = await watcher.listen();
      await hears({ version: 1, present: [true, true], watchers: 1 });
      far.socket.send('away');
      await hears({ version: 1, present: [true, false], watchers: 1 });
      watching.socket.terminate();
      await hears({ version: 1, present: [true, false], watchers: 0 });
      await play(seats, 1);
      await seats[1].post('/chat', { text: 'Hello' });
      for (const heard of [news, far.news]) {
        await eventually(() => expect(heard).toEqual(expect.arrayContaining([{ version: 2 }, { version: 3 }])));
      }
      socket.send('ping');
      await hears({ version: 3, present: [true, false], watchers: 0 });
      for (const each of [socket, far.socket]) each.close();
    });

    test('a socket with no right key is closed, having heard nothing', async () => {
      const { invitation } = await begun(servers);
      for (const [key, code] of [
        [undefined, 4401],
        ['wrong', 4401],
        [invitation.key, 4403],
        ['x'.repeat(2000), 1009],
      ] as const) {
        const { closed, news } = await invitation.with(key).listen();
        expect([await closed, news]).toEqual([code, []]);
      }
    });
  });

  test('other sites and other names are turned away, from requests and sockets', async () => {
    const [{ port }] = servers;
    const { inviter } = await invited(servers);
    const ask = (headers) => call(servers[0], 'GET', '', undefined, headers);
    for (const Host of [`localhost:${port}`, `127.0.0.1:${port}`, `[::1]:${port}`]) {
      expect(await ask({ Host, Origin: `http://${Host}` })).toMatchObject({ status: 200, body: { url: null } });
    }
    for (const headers of [
      { Host: 'rebound.example', Origin: 'http://rebound.example' },
      { Host: 'localhost.example' },
      { Origin: 'http://other.example' },
      { Origin: `http://127.0.0.1:${port + 1}` },
      { Origin: 'null' },
    ]) {
      expect(await ask(headers)).toMatchObject(refusal(403));
      await expect(inviter.listen({ headers })).rejects.toThrow('403');
    }
  });

  test('what was acknowledged outlives a kill, and no key is stored or printed', async () => {
    const { seats, created } = await begun(servers, {}, { id: 'the secret id of the guest' });
    await play(seats, 2);
    await seats[0].ask('askUndo');
    await seats[1].ask('allowUndo');
    await play(seats, 4);
    const { seat, body } = await nextAction(seats);
    const acknowledged = (await seat.post('/actions', body)).body;
    await seats[0].listen();
    await seat.with('a key that is wrong').send('GET', '');
    const { watch } = await seats[1].get('/battle');
    expect(await seat.with(watch).get()).toMatchObject({ side: null });

    await Promise.all(servers.map(async (server) => (await server.stop(), server.start())));
    expect(await seat.get()).toEqual(acknowledged);
    expect((await seat.post('/actions', body)).body).toEqual(acknowledged);
    if (!url) expect((await seats[1].listen()).news[0].present).toEqual([false, true]);
    await play(seats, 2);

    if (!url && process.platform !== 'win32')
      expect(statSync(`${site.place.folder}/hexfield.sqlite`).mode & 0o77).toBe(0);
    const stored = JSON.stringify(await dump(site.place));
    expect(stored).toContain(created.commitment);
    const keys = [created.seat, created.invite, created.watch, seats[1].key, watch, 'the secret id of the guest'];
    expect(keys.filter((key) => stored.includes(key))).toEqual([]);
    // In all of these tests, nothing is printed but the address.
    for (const { output, port } of servers) {
      expect(output.replaceAll(/\s/g, '')).toBe(JSON.stringify({ url: `http://localhost:${port}/`, port }).repeat(2));
    }
  });
});

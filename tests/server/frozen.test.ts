// tests/fixtures/server-1 is what a server with the first schema stored, in both databases. It is never regenerated.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { diceFault } from '../../src/engine/record/check-dice';
import { bodyOf, Holder, play } from './client';
import { DATABASES, inDatabase, newPlace, onPostgres } from './places';
import { serverHere } from './servers';

const frozen = (name) => readFileSync(new URL(`../fixtures/server-1/${name}`, import.meta.url));
/** The keys of each match, and what its players had been told. */
const told = JSON.parse(frozen('told.json').toString());

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: told.at }));
afterEach(() => void vi.useRealTimers());

describe.each(DATABASES)('on $name', ({ url }) => {
  /** `damage` is done to the database before any server opens it. */
  async function reopened(damage?) {
    const [place, servers] = [await newPlace(url), []];
    onTestFinished(async () => {
      for (const server of servers) await server.stop();
      await place.remove();
    }, 120_000);
    if (url) await onPostgres(place.url, gunzipSync(frozen('postgres.sql.gz')).toString());
    else writeFileSync(join(place.folder, 'hexfield.sqlite'), gunzipSync(frozen('hexfield.sqlite.gz')));
    if (damage) await inDatabase(place, damage);
    while (servers.length < (url ? 2 : 1)) servers.push(await serverHere(place));
    return ({ id, keys }) => keys.map((key, side) => new Holder(servers.at(-side), id, key));
  }

  const lastMoves = (db, match) =>
    db
      .selectFrom('changes')
      .selectAll()
      .where('match', '=', match)
      .where('moves', 'is not', null)
      .orderBy('version', 'desc');

  /** As if a corrected rule no longer offered the last action. */
  const outlaw = (id) => async (db) => {
    const { version, moves } = await lastMoves(db, id).executeTakeFirst();
    const added = JSON.parse(moves);
    added.moves.at(-1).action = { kind: 'outlawed' };
    const change = db.updateTable('changes').set({ moves: JSON.stringify(added) });
    await change.where((it) => it.and({ match: id, version })).execute();
  };

  test('a match of each game plays on from the middle of a combat, with the dice that it was committed to', async () => {
    const seatsAt = await reopened();
    for (const match of told.playing) {
      const seats = seatsAt(match);
      const { decider } = match.summary;
      expect(await seats[0].get('/summary')).toMatchObject(match.summary);
      expect(await seats[1].get('/chat')).toEqual(match.chat);
      const { revision, decision } = await seats[decider].get();
      expect([revision, decision.prompt.kind]).toEqual([match.revision, match.question]);
      expect(decision.choices.map(({ action }) => action)).toEqual(expect.arrayContaining(match.actions));
      // A request whose answer was lost in the upgrade is still known for a repeat.
      expect(bodyOf(await seats[match.last.side].post('/actions', match.last.body))).toMatchObject({ revision });

      await play(seats, 3);
      expect((await seats[0].get()).revision).toBeGreaterThan(revision);
      await seats[0].post('/requests', { kind: 'resign' });
      const record = await seats[1].get('/record');
      expect([record.dice.commitment, diceFault(record, record.dice)]).toEqual([match.summary.commitment, undefined]);
    }
  });

  test('an invitation can still be taken up, and a finished match stays so whatever the rules make of it', async () => {
    const seatsAt = await reopened(outlaw(told.over.id));
    const [inviter, invitation] = seatsAt(told.waiting);
    await play([inviter, invitation.with(bodyOf(await invitation.post('/join')).seat)], 1);
    expect(await inviter.get()).toMatchObject({ status: 'playing', revision: 2 });
    const [seat] = seatsAt(told.over);
    expect(await seat.get()).toMatchObject({ status: 'over', decision: null, board: { outcome: { winner: 1 } } });
    expect(await seat.get('/summary')).toMatchObject(told.over.summary);
  });

  test('a match whose last move a corrected rule rejects goes back to before it, for both seats', async () => {
    const [match] = told.playing;
    const seats = (await reopened(outlaw(match.id)))(match);
    const revision = match.revision + 1;
    for (const seat of seats) {
      const { summary, view } = await seat.get('/update');
      expect([summary.decider, view.revision, view.rewound]).toEqual([match.last.side, revision, revision]);
    }
    const again = await seats[match.last.side].post('/actions', { revision, action: match.last.body.action });
    expect(again.body).toMatchObject({ decider: match.summary.decider });
  });

  test('a database from a newer version is refused', async () => {
    const later = { name: '999-later', timestamp: new Date().toISOString() };
    const opening = reopened((db) => db.insertInto('hexfield_migrations').values(later).execute());
    await expect(opening).rejects.toThrow('newer version of Hexfield');
  });
});

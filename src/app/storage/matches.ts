import { countsRounds, roundBegunIn } from '../../engine/rules/rounds';
import { eventsTo, type MatchRecord, type Move } from '../../engine/record/record';
import { database, newId, type Entry } from './database';
import { UnloadSaves } from './unload-save';
import { noteSave } from './safekeeping';
import { tabs } from './tabs';

export interface Saved {
  entry: Entry;
  record: MatchRecord;
}

/** The part of an entry that comes from the record itself. */
export function summaryOf(record: MatchRecord): Omit<Entry, 'id' | 'revision' | 'writer' | 'standing'> {
  const { head, generator, hands, players, viewer, scenario } = record;
  const events = eventsTo(record);
  const end = events.findLast((event) => event.kind === 'end');
  return {
    savedAt: Date.now(),
    title: scenario.title,
    sides: scenario.sides.map((side) => side.name),
    turn: events.findLast((event) => event.kind === 'turn')?.number ?? 0,
    ...(countsRounds(scenario) && { round: roundBegunIn(events) }),
    outcome: end ? { winner: end.winner } : null,
    head,
    generator,
    hands,
    players,
    viewer,
  };
}

/** Matches that storage would not take. They last until the tab closes. */
export const unsaved = new Map<string, Saved>();

export const leftMatches = new UnloadSaves<Saved>('hexfield.unsaved.');

/** Finishes a save that closing a tab cut off. One that another tab has overtaken becomes a match of its own. */
async function finishSave({ entry, record }: Saved): Promise<void> {
  const stored = await (await database()).get('entries', entry.id);
  const revision = stored?.writer === entry.writer ? stored.revision + 1 : entry.revision;
  if ((await writeMatch({ entry: { ...entry, revision }, record }, [])) === 'overtaken') {
    await writeMatch({ entry: { ...entry, id: newId(), revision: 1 }, record }, []);
  }
}

let queue: Promise<unknown> = leftMatches.carryOut(finishSave);

/** Runs one piece of storage work after those before it, so that a read sees every earlier write. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

function movesOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

/**
 * Saves a match whole or not at all, writing only the moves that differ from `stored`.
 * It writes nothing if another tab has saved the match since, or deleted it.
 */
export async function writeMatch(
  { entry, record }: Saved,
  stored: readonly Move[],
): Promise<'saved' | 'overtaken' | 'deleted'> {
  const transaction = (await database()).transaction(['entries', 'openings', 'moves'], 'readwrite');
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    const before = await transaction.objectStore('entries').get(entry.id);
    if ((before?.revision ?? 0) !== entry.revision - 1) return before ? 'overtaken' : 'deleted';
    const { moves, ...opening } = record;
    if (!before) requests.push(transaction.objectStore('openings').put(opening, entry.id));
    for (const [index, move] of moves.entries()) {
      if (!before || move !== stored[index])
        requests.push(transaction.objectStore('moves').put(move, [entry.id, index]));
    }
    requests.push(transaction.objectStore('moves').delete(movesOf(entry.id, moves.length)));
    requests.push(transaction.objectStore('entries').put(entry));
  } catch (error) {
    if (!transaction.error) transaction.abort();
    await Promise.allSettled(requests);
    throw error;
  }
  await Promise.all(requests);
  tabs?.postMessage(entry.id);
  noteSave();
  return 'saved';
}

export function readMatch(id: string): Promise<Saved | undefined> {
  return inTurn(async () => {
    const held = unsaved.get(id);
    if (held) return held;
    const transaction = (await database().catch(() => undefined))?.transaction(['entries', 'openings', 'moves']);
    if (!transaction) return undefined;
    const [entry, opening, moves] = await Promise.all([
      transaction.objectStore('entries').get(id),
      transaction.objectStore('openings').get(id),
      transaction.objectStore('moves').getAll(movesOf(id)),
    ]);
    return entry && opening && { entry, record: { ...opening, moves, head: entry.head, generator: entry.generator } };
  });
}

/** The latest first. */
export function listMatches(): Promise<Entry[]> {
  return inTurn(async () => {
    const stored = (await (await database().catch(() => undefined))?.getAll('entries')) ?? [];
    const entries = [...stored.filter(({ id }) => !unsaved.has(id)), ...[...unsaved.values()].map((it) => it.entry)];
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  });
}

export function deleteMatch(id: string): Promise<void> {
  return inTurn(async () => {
    unsaved.delete(id);
    const db = await database().catch(() => undefined);
    if (!db) return;
    const transaction = db.transaction(['entries', 'openings', 'moves'], 'readwrite');
    await Promise.all([
      transaction.objectStore('entries').delete(id),
      transaction.objectStore('openings').delete(id),
      transaction.objectStore('moves').delete(movesOf(id)),
      transaction.done,
    ]);
  });
}

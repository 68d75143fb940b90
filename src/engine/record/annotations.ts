import { Immer, type Draft } from 'immer';
import { branchWith } from './branches';
import { lineTo, type MatchRecord, type Move, type MoveId, type Note } from './record';

// A record is large and mostly shared with its last version, so freezing it would cost more than the edit.
const { produce } = new Immer({ autoFreeze: false });

function withMove(record: MatchRecord, id: MoveId, edit: (move: Draft<Move>) => void): MatchRecord {
  return produce(record, ({ moves }) => edit(moves[id]!));
}

export function withBranchName(record: MatchRecord, first: MoveId, name: string): MatchRecord {
  const line = lineTo(record, branchWith(record, first).leaf);
  return produce(record, ({ moves }) => {
    for (const id of line) if (id > first) delete moves[id]!.name;
    moves[first]!.name = name.trim() || undefined;
  });
}

/** An empty note is removed. */
export function withNote(record: MatchRecord, id: MoveId, event: number, note: Note): MatchRecord {
  const [name, text] = [note.name?.trim() || undefined, note.text?.trim() || undefined];
  return withMove(record, id, (move) => {
    const notes = (move.notes ??= {});
    if (name || text) notes[event] = { name, text };
    else delete notes[event];
  });
}

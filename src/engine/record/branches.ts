import { lineTo, type MatchRecord, type Move, type MoveId } from './record';

/** A run of moves that leaves another. The first branch is the match as it was played. */
export interface Branch {
  first: MoveId;
  leaf: MoveId;
  /** How many branches lie between it and the match as played. */
  depth: number;
  name?: string;
}

/** Each branch comes after the one that it leaves. */
export function branchesOf(record: Pick<MatchRecord, 'moves' | 'head'>): Branch[] {
  type Node = Branch & { offshoots: Node[] };
  const played: Node = { first: 0, leaf: record.head, depth: 0, name: record.moves[0]?.name, offshoots: [] };
  const owners = new Map(lineTo(record).map((id) => [id, played]));
  for (const [id, { parent, name }] of record.moves.entries()) {
    if (owners.has(id) || parent === null) continue;
    let owner = owners.get(parent)!;
    if (owner === played || owner.leaf !== parent) {
      const offshoot: Node = { first: id, leaf: id, depth: owner.depth + 1, offshoots: [] };
      owner.offshoots.push(offshoot);
      owner = offshoot;
    }
    owner.leaf = id;
    // A branch starts earlier once the match has taken back the move that it left from.
    owner.name ??= name;
    owners.set(id, owner);
  }
  const branches: Branch[] = [];
  for (const waiting = [played]; waiting.length > 0;) {
    const { offshoots, ...branch } = waiting.pop()!;
    branches.push(branch);
    waiting.push(...offshoots.reverse());
  }
  return branches;
}

/** The branch that a move belongs to. */
export function branchWith(record: MatchRecord, move: MoveId): Branch {
  return branchesOf(record).find(({ first, leaf }) => move >= first && lineTo(record, leaf).includes(move))!;
}

/** The branches that grew from one, however indirectly. */
export function offshootsOf(record: MatchRecord, first: MoveId): Branch[] {
  return branchesOf(record).filter((other) => other.first > first && lineTo(record, other.first).includes(first));
}

/** The match as played is never cut. Nor is a move taken back in a hosted match, whose dice are checked with the rest. */
export function canCut(record: MatchRecord, first: MoveId): boolean {
  return !lineTo(record).includes(first) && !(record.dice && !record.moves[first]?.luck);
}

/** Removes a move and all that follows it, if it can; later moves are numbered afresh. */
export function withoutBranch(record: MatchRecord, first: MoveId): MatchRecord {
  if (!canCut(record, first)) return record;
  const ids = new Map<MoveId | null, MoveId | null>([[null, null]]);
  const moves: Move[] = [];
  for (const [id, move] of record.moves.entries()) {
    const parent = ids.get(move.parent);
    if (id === first || parent === undefined) continue;
    ids.set(id, moves.length);
    const luckOf = move.luckOf === undefined ? undefined : (ids.get(move.luckOf) ?? undefined);
    moves.push(parent === move.parent && luckOf === move.luckOf ? move : { ...move, parent, luckOf });
  }
  return { ...record, moves, head: ids.get(record.head)! };
}

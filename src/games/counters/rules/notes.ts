import type { Memo, Piece, Turn } from 'hexfield/game';
import type { At } from './game';

type Event = Parameters<Turn['emit']>[0];

/** What has been worked out about a position, each part kept until an event could change it. */
class Notes implements Memo {
  /** By side: where its units stand, and what they control. */
  readonly presence: (Uint8Array | undefined)[] = [undefined, undefined];
  /** Who may still move, or attack what, in this phase. These outlast picking and dropping. */
  ready: number[] | undefined = undefined;
  front: unknown = undefined;
  picked: Piece[] | undefined = undefined;
  reach: unknown = undefined;

  constructor(private readonly at: At) {}

  forget(event?: Event): void {
    if (!event) return;
    this.picked = this.reach = undefined;
    if (event.kind === 'mark' && event.marker === 'picked') return;
    this.ready = this.front = undefined;
    if (event.kind === 'mark' && event.marker !== 'disrupted') return;
    const named = event.kind === 'move' ? event.pieces[0] : 'piece' in event ? event.piece : undefined;
    if (named !== undefined) this.presence[(typeof named === 'number' ? this.at.piece(named) : named).side] = undefined;
  }
}

const newNotes = (at: At): Notes => new Notes(at);

export function notesOn(at: At): Notes {
  return at.memo(newNotes);
}

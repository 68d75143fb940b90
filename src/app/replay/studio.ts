import { createContext, use } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { NOBODY } from '../../engine/state/board';
import { branchWith } from '../../engine/record/branches';
import { lineTo, type MatchRecord, type MoveId } from '../../engine/record/record';
import { readerOf } from '../../engine/record/record-view';
import type { Setting } from '../../engine/rules/ruleset';
import { Story } from '../../engine/replay/timeline';
import { boardFor, eventFor, type Viewer } from '../../engine/view/view';
import { address } from '../address';
import { MatchStore } from '../storage/match-store';
import type { Scene } from '../table/Field';
import { filtered, nextStop, stopsOf, type Filter, type Stride } from './reel';

/** Where a replay came from. One from a link or an example is saved here once it is changed. */
export interface Source {
  setting: Setting;
  record: MatchRecord;
  keeper?: MatchStore;
  screen: string;
  subject: string;
  /** One combat, which can only be watched. */
  excerpt?: boolean;
}

export interface Place {
  /** A move of the line to watch, if not the one that `move` is on. */
  line?: MoveId;
  move?: MoveId;
  event?: number;
}

export interface StudioState {
  record: MatchRecord;
  story: Story;
  beat: number;
  scene: Scene;
  viewer: Viewer;
  filter: Filter;
  stops: Record<Stride, readonly number[]>;
  playing: boolean;
  /** Times the usual speed. */
  pace: number;
}

/** More beats than this at once are jumped over, not acted out. */
const MOST_ACTED = 24;

/** One record being watched and annotated. */
export class Studio {
  readonly store: StoreApi<StudioState>;
  keeper: MatchStore | undefined;

  constructor(
    readonly source: Source,
    place: Place,
  ) {
    const { record, keeper } = source;
    const filter: Filter = { kind: 'all', piece: undefined };
    this.keeper = keeper;
    this.store = createStore<StudioState>(() => ({
      ...this.opened(record, place, filter),
      viewer: readerOf(record),
      filter,
      playing: false,
      pace: 1,
    }));
  }

  private get state(): StudioState {
    return this.store.getState();
  }

  /** The step on show, as an address names it. */
  get place(): Place {
    const { story, beat, record } = this.state;
    const { move, event } = story.beats[beat]!;
    return { line: story.leaf === record.head ? undefined : story.leaf, move, event };
  }

  get address(): string {
    const { screen, subject } = this.source;
    return this.keeper
      ? address('replay', this.keeper.id, { ...this.place })
      : address(screen, subject, { ...this.place });
  }

  /** Going a little way forward is acted out; anything else is a jump. */
  seek(to: number, playing = false): void {
    const { story, beat: from } = this.state;
    const beat = Math.max(0, Math.min(story.last, to));
    const acted = beat > from && beat - from <= MOST_ACTED;
    const events = acted ? story.events.slice(story.beats[from]!.end, story.beats[beat]!.end) : [];
    const scene = { board: boardFor(NOBODY, story.boardAt(beat)), events: events.map((it) => eventFor(NOBODY, it)) };
    this.store.setState({ beat, scene, playing });
  }

  stride(stride: Stride, way: 1 | -1, playing = false): void {
    const to = nextStop(this.state.stops[stride], this.state.beat, way);
    if (to === undefined) this.pause();
    else this.seek(to, playing);
  }

  pause(): void {
    this.store.setState({ playing: false });
  }

  togglePlaying(): void {
    const { playing, stops, beat } = this.state;
    if (playing) this.pause();
    else if (nextStop(stops.step, beat, 1) === undefined) this.seek(0, true);
    else this.stride('step', 1, true);
  }

  setPace(pace: number): void {
    this.store.setState({ pace });
  }

  viewAs(viewer: Viewer): void {
    if (readerOf(this.state.record) === 'all') this.store.setState({ viewer });
  }

  setFilter(filter: Filter): void {
    const { story } = this.state;
    this.store.setState({ filter, stops: stopsOf(story, filtered(story, filter)) });
  }

  /** Shows a record, changed or not, at a place in it. */
  show(record: MatchRecord, place: Place = this.place): void {
    this.store.setState({ ...this.opened(record, place, this.state.filter), playing: false });
  }

  /** Goes to another line, where it parts from this one. */
  switchTo(line: MoveId): void {
    const { record, story } = this.state;
    const [mine, theirs] = [lineTo(record, story.leaf), lineTo(record, line)];
    if (line !== story.leaf) this.show(record, { line, move: theirs.find((id, index) => id !== mine[index]) ?? line });
  }

  /** Shows a changed record and saves it. It resolves to the id that it is saved under. */
  async revise(record: MatchRecord, place?: Place): Promise<string> {
    const keeper = (this.keeper ??= new MatchStore());
    const saving = keeper.keep(record);
    this.show(record, place);
    await saving;
    return keeper.id;
  }

  private opened(
    record: MatchRecord,
    { line, move, event }: Place,
    filter: Filter,
  ): Pick<StudioState, 'record' | 'story' | 'beat' | 'scene' | 'stops'> {
    const known = [line, move].find((id) => id !== undefined && id < record.moves.length);
    const story = new Story(record, branchWith(record, known ?? record.head).leaf);
    const beat = move === undefined ? Number(this.source.excerpt ?? 0) : story.beatOf(move, event);
    const scene = { board: boardFor(NOBODY, story.boardAt(Math.min(beat, story.last))), events: [] };
    return { record, story, beat: Math.min(beat, story.last), scene, stops: stopsOf(story, filtered(story, filter)) };
  }
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): StudioState & { studio: Studio } {
  const studio = use(StudioContext);
  if (!studio) throw new Error('This panel needs a replay.');
  return { ...useStore(studio.store), studio };
}

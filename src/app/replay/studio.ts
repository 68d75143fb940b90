import { createContext, use } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { type Setting } from '../../engine';
import { branchWith } from '../../engine/record/branches';
import { lineTo, type MatchRecord, type MoveId } from '../../engine/record/record';
import { readerOf } from '../../engine/record/record-view';
import { Timeline } from '../../engine/replay/timeline';
import { type Viewer } from '../../engine/view/view';
import { address, rewriteAddress } from '../address';
import { MatchStore } from '../storage/match-store';
import type { Scene } from '../table/Field';
import { filtered, nextStop, sceneAt, stopsOf, type Filter, type Stride } from './steps';

/** Where a replay came from. One from a link or an example is saved here once it is changed. */
export interface Source {
  setting: Setting;
  record: MatchRecord;
  matchStore?: MatchStore;
  screen: string;
  subject: string;
  /** One combat, which can only be watched. */
  excerpt?: boolean;
  /** Its review is on show. */
  review?: boolean;
}

export interface Place {
  /** A move of the line to watch, if not the one that `move` is on. */
  line?: MoveId;
  move?: MoveId;
  event?: number;
}

export interface StudioState {
  record: MatchRecord;
  timeline: Timeline;
  step: number;
  scene: Scene;
  viewer: Viewer;
  filter: Filter;
  stops: Record<Stride, readonly number[]>;
  playing: boolean;
  /** Times the usual speed. */
  pace: number;
}

/** One record being watched and annotated. */
export class Studio {
  readonly store: StoreApi<StudioState>;
  matchStore: MatchStore | undefined;

  constructor(
    readonly source: Source,
    place: Place,
  ) {
    const { record, matchStore } = source;
    const filter: Filter = { kind: 'all', piece: undefined };
    this.matchStore = matchStore;
    this.store = createStore<StudioState>(() => ({
      ...this.opened(record, place, filter, readerOf(record)),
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
    const { timeline, step, record } = this.state;
    const { move, event } = timeline.steps[step]!;
    return { line: timeline.leaf === record.head ? undefined : timeline.leaf, move, event };
  }

  get address(): string {
    const { screen, subject } = this.source;
    const query = { ...this.place, review: this.source.review ? 1 : undefined };
    return this.matchStore ? address('replay', this.matchStore.id, query) : address(screen, subject, query);
  }

  /** The address says so too, so that Back from a retried decision finds the next one. */
  setReviewing(review: boolean): void {
    this.source.review = review;
    rewriteAddress(this.address);
  }

  seek(to: number, playing = false): void {
    const { timeline, step: from } = this.state;
    const step = Math.max(0, Math.min(timeline.last, to));
    this.store.setState({ step, scene: sceneAt(timeline, step, this.state.viewer, from), playing });
  }

  stride(stride: Stride, way: 1 | -1, playing = false): void {
    const to = nextStop(this.state.stops[stride], this.state.step, way);
    if (to === undefined) this.pause();
    else this.seek(to, playing);
  }

  pause(): void {
    this.store.setState({ playing: false });
  }

  togglePlaying(): void {
    const { playing, stops, step } = this.state;
    if (playing) this.pause();
    else if (nextStop(stops.step, step, 1) === undefined) this.seek(0, true);
    else this.stride('step', 1, true);
  }

  setPace(pace: number): void {
    this.store.setState({ pace });
  }

  viewAs(viewer: Viewer): void {
    const { record, timeline, step } = this.state;
    if (readerOf(record) === 'all') this.store.setState({ viewer, scene: sceneAt(timeline, step, viewer) });
  }

  setFilter(filter: Filter): void {
    const { timeline, record } = this.state;
    this.store.setState({ filter, stops: stopsOf(timeline, filtered(timeline, filter, readerOf(record))) });
  }

  /** Shows a record, changed or not, at a place in it. */
  show(record: MatchRecord, place: Place = this.place): void {
    this.store.setState({ ...this.opened(record, place, this.state.filter, this.state.viewer), playing: false });
  }

  /** Goes to another line, where it parts from this one. */
  switchTo(line: MoveId): void {
    const { record, timeline } = this.state;
    const [mine, theirs] = [lineTo(record, timeline.leaf), lineTo(record, line)];
    if (line !== timeline.leaf)
      this.show(record, { line, move: theirs.find((id, index) => id !== mine[index]) ?? line });
  }

  /** Shows a changed record and saves it. It resolves to the id that it is saved under. */
  async revise(record: MatchRecord, place?: Place): Promise<string> {
    const matchStore = (this.matchStore ??= new MatchStore());
    const saving = matchStore.keep(record);
    this.show(record, place);
    await saving;
    return matchStore.id;
  }

  private opened(
    record: MatchRecord,
    { line, move, event }: Place,
    filter: Filter,
    viewer: Viewer,
  ): Pick<StudioState, 'record' | 'timeline' | 'step' | 'scene' | 'stops'> {
    const known = [line, move].find((id) => id !== undefined && id < record.moves.length);
    const timeline = new Timeline(record, branchWith(record, known ?? record.head).leaf);
    const step = move === undefined ? Number(this.source.excerpt ?? 0) : timeline.stepOf(move, event);
    const scene = sceneAt(timeline, Math.min(step, timeline.last), viewer);
    return {
      record,
      timeline,
      step: Math.min(step, timeline.last),
      scene,
      stops: stopsOf(timeline, filtered(timeline, filter, readerOf(record))),
    };
  }
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): StudioState & { studio: Studio } {
  const studio = use(StudioContext);
  if (!studio) throw new Error('This panel needs a replay.');
  return { ...useStore(studio.store), studio };
}

import { createStore, type StoreApi } from 'zustand';
import { addFindings, gamesIn, noFindings, type GameRow } from '../../lab/findings';
import type { Part, Plan } from '../../lab/study';
import type { Report } from '../../lab/study-report';
import type { Setting } from '../../engine/rules/ruleset';
import { causeOf } from '../common/refused';
import { playPlan } from './play-plan';
import type { Absence } from '../../formats/absences';

/** How a run is to be played. `first` counts from 1, as people do. */
export type RunOptions = Omit<Plan, 'scenarios'> & { games: number; first: number };

export interface RunState extends Report {
  running: boolean;
  failure?: string;
}

/** The page is redrawn no more often than this, however many workers report. */
const REDRAW_MILLISECONDS = 300;

let runs = 0;

/** One run of the lab. It can be stopped and taken up again. */
export class Run {
  readonly id = ++runs;
  readonly store: StoreApi<RunState>;
  /** Only ever added to; the findings say how many of them are on show. */
  readonly rows: GameRow[] = [];
  private stopper = new AbortController();

  constructor(
    readonly settings: readonly Setting[],
    readonly runOptions: RunOptions,
    /** If it asks what each unit is worth. */
    readonly absences?: readonly Absence[],
  ) {
    const { games: _, first, ...how } = runOptions;
    this.store = createStore<RunState>(() => ({
      plan: { ...how, scenarios: settings.map(({ scenario }) => scenario) },
      first: first - 1,
      findings: noFindings(settings.map(({ map }) => map.grid.size)),
      seconds: 0,
      running: false,
    }));
  }

  /** Plays the games that are still to play, on every core. */
  async play(): Promise<void> {
    const before = this.store.getState();
    if (before.running) return;
    const { signal } = (this.stopper = new AbortController());
    let { findings } = before;
    let [began, shown] = [performance.now(), 0];
    const show = (): void => {
      shown = performance.now();
      this.store.setState({ findings, seconds: before.seconds + (shown - began) / 1000 });
    };
    const onPart = (part: Part): void => {
      findings = addFindings(findings, part.findings);
      for (const row of part.rows) this.rows.push(row);
      if (performance.now() - shown > REDRAW_MILLISECONDS) show();
    };
    const [first, games] = [before.first + gamesIn(findings), this.runOptions.games - gamesIn(findings)];
    this.store.setState({ running: true, failure: undefined });
    await playPlan(before.plan, { first, games, onPart, signal }, () => (began = performance.now())).catch((error) =>
      this.store.setState({ failure: causeOf(error) }),
    );
    show();
    this.store.setState({ running: false });
  }

  stop(): void {
    this.stopper.abort();
  }
}

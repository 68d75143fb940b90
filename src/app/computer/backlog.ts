import { createStore, type StoreApi } from 'zustand';
import { NOBODY } from '../../engine';
import type { View } from '../../host/seat';
import type { Computers } from './seats';

interface Held {
  /** Where the match has really got to, which is what the computer plays on from. */
  latest: View;
  /** The views that its moves have led to and that are not shown yet, oldest first. */
  held: readonly View[];
  /** Nothing is acted out until a person has to decide. */
  skipping: boolean;
}

/** Lets the computer think ahead of the screen, so that several of its moves can be acted out as one scene. */
export class Backlog {
  readonly store: StoreApi<Held>;
  private holding = false;

  constructor(
    private readonly computers: Computers,
    opened: View,
  ) {
    this.store = createStore<Held>(() => ({ latest: opened, held: [], skipping: false }));
  }

  /** Off, every view is shown as it comes. */
  hold(on: boolean): void {
    this.holding = on;
  }

  isComputers({ decision }: View): boolean {
    return Boolean(this.computers[decision?.side ?? NOBODY]);
  }

  /** Takes in the newest view, and says whether it must wait to be shown. */
  holds(view: View): boolean {
    const { latest, held } = this.store.getState();
    if (view.revision < latest.revision) return true;
    const moved = view.revision > latest.revision;
    const waits =
      this.holding && view.rewound <= latest.revision && (held.length > 0 || (moved && this.isComputers(latest)));
    this.store.setState({
      latest: moved ? view : latest,
      held: waits ? [...(moved ? held : held.slice(0, -1)), view] : [],
      ...(!waits && !this.isComputers(view) && { skipping: false }),
    });
    return waits;
  }

  /** Gives up so many views, of which the last is to be shown. */
  release(count: number): View {
    const { held, skipping } = this.store.getState();
    const view = held[count - 1]!;
    this.store.setState({ held: held.slice(count), skipping: skipping && this.isComputers(view) });
    return view;
  }

  skip(): void {
    const { latest, held } = this.store.getState();
    if (held.length > 0 || this.isComputers(latest)) this.store.setState({ skipping: true });
  }
}

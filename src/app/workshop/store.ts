import { createContext, use } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { same, type Problem, type Ruleset, type Scenario, type SideId } from '../../engine';
import type { Path } from '../../formats/places';
import { isUnsaved, type OwnScenario } from '../storage/scenarios';
import { Autosave, type Saving } from './autosave';
import type { Attempt } from './draft/overrides';
import type { Marks } from './draft/shapes';
import { findingsIn, viewOf, type Flaw, type View } from './draft/view';

export const TABS = ['ground', 'forces', 'map', 'battle', 'special', 'rules'] as const;
export type Tab = (typeof TABS)[number];

/** What a click or a drag on the map does. */
export type MapTool =
  | { kind: 'select' | 'erase' }
  | { kind: 'terrain' | 'piece' | 'hexside'; name: string }
  | { kind: 'level'; level: number }
  | { kind: 'holes'; cut: boolean }
  | { kind: 'mark'; marks: Marks }
  /** Fills a field with a hex, or with a list of them. */
  | { kind: 'pick'; path: Path; many: boolean; label: string }
  /** Names a piece in a special rule. */
  | { kind: 'name'; path: Path; label: string }
  /** Puts pieces in a group; if it `waits`, off the map. */
  | { kind: 'enlist'; group: string; waits: boolean };

export interface WorkshopState {
  draft: Scenario;
  view: View;
  flaws: Flaw[];
  warnings: Flaw[];
  past: Scenario[];
  future: Scenario[];
  /** Counts the changes that leave nothing half typed: undo, redo and paste. */
  epoch: number;
  saving: Saving;
  tab: Tab;
  /** The sheet of rules on show, by its path. */
  sheet: string | undefined;
  /** The special rule that is open, by its place. */
  trigger: number | undefined;
  tool: MapTool;
  /** The brush's radius, or a fill. */
  brush: number | 'fill';
  side: SideId;
  selected: { hex: string; piece?: number } | undefined;
}

/** One draft being edited. */
export class WorkshopStore {
  readonly api: StoreApi<WorkshopState>;
  readonly autosave: Autosave;
  /** The drag or the typing that made the last change. More of it amends that change, so that it is undone as one. */
  private open: { gesture: object; before: Pick<WorkshopState, 'draft' | 'past' | 'future'> } | undefined;

  constructor(
    readonly ruleset: Ruleset,
    own: OwnScenario,
    stored: boolean,
  ) {
    const draft = own.scenario;
    this.autosave = new Autosave(own, (saving) => this.set({ saving }));
    this.api = createStore<WorkshopState>(() => ({
      draft,
      view: viewOf(ruleset, draft),
      ...findingsIn(ruleset, draft),
      past: [],
      future: [],
      epoch: 0,
      saving: isUnsaved(own.id) ? 'held' : stored ? 'saved' : 'new',
      tab: 'ground',
      sheet: undefined,
      trigger: undefined,
      tool: { kind: 'select' },
      brush: 0,
      side: 0,
      selected: undefined,
    }));
  }

  get state(): WorkshopState {
    return this.api.getState();
  }

  set(change: Partial<WorkshopState>): void {
    this.api.setState(change);
  }

  show(tab: Tab): void {
    if (tab !== this.state.tab) this.set({ tab, tool: { kind: 'select' }, selected: undefined });
  }

  /** Makes a change that can be undone. In `passing`, as in mid-drag, it is neither checked nor saved until `settle`. */
  edit(draft: Scenario, gesture: object = {}, passing = false): void {
    const before = this.before(gesture);
    const unchanged = same(draft, before.draft);
    if (unchanged && this.open?.gesture !== gesture) return;
    this.open = { gesture, before };
    this.lay(unchanged ? before : { draft, past: [...before.past, before.draft], future: [] }, passing);
  }

  /** Tries a change on the draft as it was before the gesture. A refusal takes back all that the gesture did. */
  attempt(change: (draft: Scenario) => Attempt, gesture: object = {}): Problem | undefined {
    const { draft } = this.before(gesture);
    const result = change(draft);
    this.edit('refused' in result ? draft : result.scenario, gesture);
    return 'refused' in result ? result.refused : undefined;
  }

  abandon(gesture: object): void {
    this.edit(this.before(gesture).draft, gesture);
  }

  settle(): void {
    const { draft } = this.state;
    this.set(findingsIn(this.ruleset, draft));
    void this.autosave.keep(draft);
  }

  undo(): void {
    const { past, future, draft } = this.state;
    if (past.length > 0) this.travel({ draft: past.at(-1)!, past: past.slice(0, -1), future: [...future, draft] });
  }

  redo(): void {
    const { past, future, draft } = this.state;
    if (future.length > 0) this.travel({ draft: future.at(-1)!, past: [...past, draft], future: future.slice(0, -1) });
  }

  /** The draft's id in the library, once it is there. */
  async savedId(): Promise<string> {
    if (this.state.saving !== 'saved') await this.autosave.keep(this.state.draft);
    return this.autosave.own.id;
  }

  private before(gesture: object): Pick<WorkshopState, 'draft' | 'past' | 'future'> {
    const { draft, past, future } = this.state;
    return this.open?.gesture === gesture ? this.open.before : { draft, past, future };
  }

  private travel(to: Pick<WorkshopState, 'draft' | 'past' | 'future'>): void {
    const { epoch, tool } = this.state;
    this.open = undefined;
    // The field that it fills, or the type that it places, may be gone.
    const lapses = 'path' in tool || to.draft.rules !== this.state.draft.rules;
    this.lay(to, false);
    this.set({ epoch: epoch + 1, ...(lapses && { tool: { kind: 'select' } }) });
  }

  private lay(to: Pick<WorkshopState, 'draft' | 'past' | 'future'>, passing: boolean): void {
    if (to.draft === this.state.draft) return;
    const { draft, selected } = this.state;
    // The selection goes with its piece, unless the list has changed under it.
    const piece = to.draft.pieces.length === draft.pieces.length ? to.draft.pieces[selected?.piece ?? -1] : undefined;
    const still = piece?.hex ? { ...selected, hex: piece.hex } : selected && { hex: selected.hex };
    this.set({ ...to, view: viewOf(this.ruleset, to.draft), ...(!same(still, selected) && { selected: still }) });
    if (!passing) this.settle();
  }
}

export const WorkshopContext = createContext<WorkshopStore | undefined>(undefined);

export function useWorkshop(): WorkshopState & { store: WorkshopStore; ruleset: Ruleset } {
  const store = use(WorkshopContext)!;
  return { ...useStore(store.api), store, ruleset: store.ruleset };
}

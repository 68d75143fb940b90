import type { Scenario } from '../../engine/scenario/scenario';
import { address, rewriteAddress } from '../address';
import { dismiss, notify } from '../common/Notices';
import { newId } from '../storage/database';
import { askAboutDeleted } from '../storage/deleted';
import { deleteScenario, leftDrafts, saveScenario, type OwnScenario } from '../storage/scenarios';
import { t } from './words';

/** `new` is a draft that has not been touched, and so is not in the library yet. */
export type Saving = 'new' | 'saving' | 'saved' | 'held';

/** The latest draft of each autosave that has a write under way. */
const underWay = new Map<Autosave, Scenario>();

addEventListener('pagehide', ({ persisted }) => {
  // A page that is only put aside finishes its own writes.
  if (!persisted) for (const [{ own }, scenario] of underWay) leftDrafts.leave(own.writer!, { ...own, scenario });
});

/** Keeps one draft in storage as it changes, and never over what another tab has saved. */
export class Autosave {
  private queue: Promise<void> = Promise.resolve();
  private warned = false;
  /** The address that the draft is open at. */
  private hash = location.hash;

  constructor(
    public own: OwnScenario,
    private readonly tell: (saving: Saving) => void,
  ) {
    this.own = { ...own, writer: newId() };
  }

  /** Resolves once this draft, or a later one, is stored. */
  keep(scenario: Scenario): Promise<void> {
    underWay.set(this, scenario);
    this.tell('saving');
    this.settleAddress();
    // Changes made while one is being written are written together.
    return (this.queue = this.queue.then(() => (scenario === underWay.get(this) ? this.write(scenario) : undefined)));
  }

  private settleAddress(): void {
    const hash = address('workshop', this.own.id);
    if (location.hash === this.hash && hash !== this.hash) rewriteAddress((this.hash = hash));
  }

  private async write(scenario: Scenario): Promise<void> {
    const result = await saveScenario({ ...this.own, scenario });
    if (result === 'overtaken') {
      this.own = { ...this.own, id: newId(), revision: 0 };
      this.settleAddress();
      notify({ topic: 'copy', text: t('draft.copied') });
      return this.write(scenario);
    }
    if (result === 'saved') {
      this.own = { ...this.own, scenario, revision: (this.own.revision ?? 0) + 1 };
      dismiss('draft');
    } else if (result === 'deleted') {
      const keep = (): Promise<void> => {
        this.own = { ...this.own, revision: 0 };
        return this.keep(underWay.get(this) ?? scenario);
      };
      askAboutDeleted(scenario.title, keep, () => deleteScenario(this.own.id));
    } else if (!this.warned) notify({ topic: 'draft', text: t('draft.unsaved'), lasting: true });
    this.warned = result === 'held';
    if (scenario !== underWay.get(this)) return;
    underWay.delete(this);
    this.tell(result === 'saved' ? result : 'held');
  }
}

import { dismiss, notify } from '../common/Notices';
import { database, type OwnCampaign, type Run, type Shelved, type Win } from './database';
import { noteSave } from './safekeeping';
import { tabs } from './tabs';

interface Items {
  campaigns: OwnCampaign;
  runs: Run;
  packs: Shelved;
  wins: Win;
}

/** A store of small things, each saved whole. One that the browser will not store is held until the tab closes. */
export class Collection<Name extends keyof Items, Item extends Items[Name] = Items[Name]> {
  private readonly held = new Map<string, Item>();
  private readonly listeners = new Set<(id: string) => void>();

  /** `warning` is what to tell the player of one that is not saved, if it is worth telling. */
  constructor(
    private readonly name: Name,
    private readonly warning?: (item: Item) => string,
  ) {
    if (warning) addEventListener('beforeunload', (event) => this.held.size > 0 && event.preventDefault());
  }

  /** The latest changed come first. */
  async list(): Promise<Item[]> {
    const stored = ((await (await database().catch(() => undefined))?.getAll(this.name)) ?? []) as Item[];
    return [...this.held.values(), ...stored.filter(({ id }) => !this.held.has(id))].sort(
      (a, b) => b.savedAt - a.savedAt,
    );
  }

  async find(id: string): Promise<Item | undefined> {
    return (
      this.held.get(id) ?? ((await (await database().catch(() => undefined))?.get(this.name, id)) as Item | undefined)
    );
  }

  isUnsaved(id: string): boolean {
    return this.held.has(id);
  }

  /** Reads and writes in one transaction, so that no tab saves over another. `update` gives nothing to change nothing. */
  async change(id: string, update: (stored: Item | undefined) => Item | undefined): Promise<Item | undefined> {
    const topic = `unsaved ${id}`;
    let changed: Item | undefined;
    try {
      const { store, done } = (await database()).transaction<keyof Items, 'readwrite'>(this.name, 'readwrite');
      const write = async (): Promise<void> => {
        changed = update(this.held.get(id) ?? ((await store.get(id)) as Item | undefined));
        if (changed) await store.put(changed);
      };
      await Promise.all([write(), done]);
      if (!changed) return undefined;
      if (this.held.delete(id)) dismiss(topic);
      if (this.warning) noteSave();
    } catch {
      changed ??= update(await this.find(id).catch(() => undefined));
      if (!changed) return undefined;
      if (this.warning && !this.held.has(id)) notify({ topic, text: this.warning(changed), lasting: true });
      this.held.set(id, changed);
    }
    this.tell(id);
    return changed;
  }

  async put(item: Item): Promise<void> {
    await this.change(item.id, () => item);
  }

  async delete(id: string): Promise<void> {
    const wasHeld = this.held.delete(id);
    dismiss(`unsaved ${id}`);
    try {
      await (await database()).delete(this.name, id);
    } catch (error) {
      if (!wasHeld) throw error;
    }
    this.tell(id);
  }

  /** Reports the id of each change here, and of anything that another tab saves. It returns the way to stop. */
  follow(listener: (id: string) => void): () => void {
    const hear = ({ data }: MessageEvent): void => listener(String(data));
    this.listeners.add(listener);
    tabs?.addEventListener('message', hear);
    return () => {
      this.listeners.delete(listener);
      tabs?.removeEventListener('message', hear);
    };
  }

  private tell(id: string): void {
    tabs?.postMessage(id);
    for (const listener of this.listeners) listener(id);
  }
}

import { attempt } from '../../engine/state/attempt';

/**
 * A tab that closes abandons a save still on its way to the database. Local storage is written at once, so what was
 * being saved is left there, under its writer's name, for the next visit to save.
 */
export class UnloadSaves<Work> {
  constructor(private readonly prefix: string) {}

  /** If local storage is full or absent, the work stands as it was last saved. */
  leave(writer: string, work: Work): void {
    attempt(() => localStorage.setItem(this.prefix + writer, JSON.stringify(work)));
  }

  forget(writer: string): void {
    attempt(() => localStorage.removeItem(this.prefix + writer));
  }

  /** Has each saved in turn. One that fails stays for another visit, and does not hold up the rest. Never rejects. */
  async carryOut(save: (work: Work) => Promise<void>): Promise<void> {
    const finish = async (key: string): Promise<void> => {
      const left = localStorage.getItem(key);
      // Another tab may have seen to it meanwhile.
      if (left !== null) await save(JSON.parse(left) as Work);
      localStorage.removeItem(key);
    };
    for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
      if (key.startsWith(this.prefix)) await finish(key).catch(() => undefined);
    }
  }
}

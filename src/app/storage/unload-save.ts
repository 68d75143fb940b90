/**
 * A tab that closes abandons a save still on its way to the database. Local storage is written at once, so what was
 * being saved is left there, under its writer's name, for the next visit to save.
 */
export class LastWords<Words> {
  constructor(private readonly prefix: string) {}

  leave(writer: string, words: Words): void {
    try {
      localStorage.setItem(this.prefix + writer, JSON.stringify(words));
    } catch {
      // Full or absent: the work stands as it was last saved.
    }
  }

  forget(writer: string): void {
    try {
      localStorage.removeItem(this.prefix + writer);
    } catch {
      // Then none were left.
    }
  }

  /** Has each saved in turn. One that fails stays for another visit, and does not hold up the rest. Never rejects. */
  async carryOut(save: (words: Words) => Promise<void>): Promise<void> {
    for (const writer of this.writers()) {
      try {
        const left = localStorage.getItem(this.prefix + writer);
        // Another tab may have seen to it meanwhile.
        if (left !== null) await save(JSON.parse(left) as Words);
        this.forget(writer);
      } catch {
        continue;
      }
    }
  }

  private writers(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}

import type { Saved } from './matches';

/**
 * A tab that closes abandons a save still on its way to the database. Local storage is written at once, so the match
 * is left there for the next visit to save.
 */
const PREFIX = 'hexfield.unsaved.';

export function leaveLastWords(saved: Saved): void {
  try {
    localStorage.setItem(PREFIX + saved.entry.writer, JSON.stringify(saved));
  } catch {
    // Full or absent: the match stands as it was last saved.
  }
}

export function forgetLastWords(writer: string): void {
  try {
    localStorage.removeItem(PREFIX + writer);
  } catch {
    // Then none were left.
  }
}

export function lastWords(): Saved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => JSON.parse(localStorage.getItem(key)!) as Saved);
  } catch {
    return [];
  }
}

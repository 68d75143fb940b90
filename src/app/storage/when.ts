/** When something was saved, as the reader's calendar and clock would say. */
export function whenOf(savedAt: number): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The day by the reader's own calendar, as 2031-12-24. */
export function dayOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A time in milliseconds, or typed year first. Any other way of writing a date could be read two ways. */
export function timeIn(given: unknown): number | undefined {
  const typed = typeof given === 'string' || typeof given === 'number' ? String(given).trim() : '';
  if (/^\d{10,15}$/.test(typed)) return Number(typed);
  const [, day, clock = '12:00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:.+))?$/.exec(typed) ?? [];
  const time = Date.parse(`${day}T${clock}`);
  // A day that its month does not have would roll over into the next.
  return time && dayOf(new Date(`${day}T12:00`)) === day ? time : undefined;
}

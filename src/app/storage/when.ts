/** When something was saved, as the reader's calendar and clock would say. */
export function whenOf(savedAt: number): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

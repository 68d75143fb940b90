/** Whether some words hold every word of a search, in any order and letter case. */
export function matches(words: string, search: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'");
  return plain(search)
    .split(/\s+/)
    .every((word) => plain(words).includes(word));
}

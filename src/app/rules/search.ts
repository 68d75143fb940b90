import { ruleTexts } from '../../engine/text/rule-book';
import type { RuleId } from '../../engine/text/text';

/** Whether some words hold every word of a search, in any order and letter case. */
export function matches(words: string, search: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'");
  return plain(search)
    .split(/\s+/)
    .every((word) => plain(words).includes(word));
}

/** A rule with the tables under it, or text that belongs to no rule. */
export interface Passage {
  heading: string;
  rule?: RuleId;
  /** Its paragraphs, and its tables with their two lines of headings, in Markdown. */
  blocks: string[][];
}

function isTable([first = '']: string[]): boolean {
  return first.startsWith('|');
}

function passagesOf(book: string): Passage[] {
  const passages: Passage[] = [];
  for (const lines of book
    .trim()
    .split(/(?:\r?\n){2,}/)
    .map((block) => block.split(/\r?\n/))) {
    const last = passages.at(-1);
    const rules = Object.keys(ruleTexts(lines.join('\n'))).filter((id) => !passages.some(({ rule }) => rule === id));
    if (!last || lines[0]!.startsWith('#')) passages.push({ heading: lines[0]!.replace(/^#+ /, ''), blocks: [] });
    else if (rules.length > 0) passages.push(...rules.map((rule) => ({ heading: last.heading, rule, blocks: [] })));
    else last.blocks.push(lines);
  }
  return passages;
}

/** The passages that a search finds by their heading, their words or their tables. A table is cut to the rows found. */
export function found(book: string, search: string): Passage[] {
  const texts = ruleTexts(book);
  return passagesOf(book).flatMap((passage) => {
    const { heading, rule } = passage;
    const holds = (...words: string[]): boolean => matches([heading, ...words].join(' '), search);
    if (rule && holds(rule, texts[rule]!)) return [passage];
    const blocks = passage.blocks.flatMap((lines) => {
      if (!isTable(lines)) return holds(...lines) ? [lines] : [];
      const rows = lines.slice(2).filter((row) => holds(lines[0]!, row));
      return rows.length > 0 ? [[...lines.slice(0, 2), ...rows]] : [];
    });
    return blocks.length > 0 ? [{ ...passage, blocks }] : [];
  });
}

/** Whether a table's row is about something, which one of its first two cells names, alone or in a list. */
export function isRowOf(name: string, cells: readonly string[]): boolean {
  const names = cells.slice(0, 2).flatMap((cell) => cell.replaceAll(/\(.*?\)/g, '').split(','));
  return names.some((each) => each.trim().toLowerCase() === name.toLowerCase());
}

/** One row of the table under a rule, each value after its heading. */
export function rowUnder(book: string, rule: RuleId, name: string): string | undefined {
  const tables =
    passagesOf(book)
      .find((passage) => passage.rule === rule)
      ?.blocks.filter(isTable) ?? [];
  for (const table of tables) {
    const [headings = [], ...rows] = table.map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
    const row = rows.find((cells) => isRowOf(name, cells));
    if (row) return row.flatMap((cell, column) => (cell ? `${headings[column]}: ${cell}` : [])).join(' · ');
  }
  return undefined;
}

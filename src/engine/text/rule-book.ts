import type { RuleId } from './text';

const RULE_ID = String.raw`[A-Z]\d{1,2}\.\d{1,2}`;
const PARAGRAPH = new RegExp(String.raw`^(?:- )?\*\*(${RULE_ID})\b\s*(.*)$`);
const TABLE_ROW = new RegExp(String.raw`^\|\s*(${RULE_ID})\s*\|(.*)\|\s*$`);

function plain(markdown: string): string {
  return markdown
    .replaceAll(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replaceAll(/\*\*|`/g, '')
    .trim();
}

/**
 * Each rule's text, read from its rule book. A rule is one line: a paragraph or list item that opens with its id
 * in bold, or a table row whose first cell is its id.
 */
export function ruleTexts(ruleBook: string): Record<RuleId, string> {
  const texts: Record<RuleId, string> = {};
  for (const line of ruleBook.split(/\r?\n/)) {
    const [, id, body] = PARAGRAPH.exec(line) ?? TABLE_ROW.exec(line) ?? [];
    if (!id || body === undefined) continue;
    texts[id] ??= body.split('|').map(plain).filter(Boolean).join(' · ');
  }
  return texts;
}

import { dsvFormat } from 'd3-dsv';
import type { Pasted, Ruleset, Scenario } from '../../../engine';
import { groundOf, tablesFor } from '../../../engine/scenario/setting';
import { pathText } from '../../../formats/places';
import { schemaProblems } from '../../../formats/schema-problems';
import { t } from '../words';

const MOST_CHARACTERS = 500_000;

/** Cells as they were copied or saved. They are parted by the first mark that is in about as many lines as any. */
export function cellsIn(typed: string): string[][] {
  // Less the rule under a Markdown table's headings.
  const text = typed.normalize().replace(/^\|?( *:?-{3,}:? *\|)+[ :-]*\r?\n/m, '');
  const lines = text.split(/\r?\n/);
  const uses = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const separator = ['\t', ';', '|', ','].find((mark, _, all) => all.every((other) => 2 * uses(mark) >= uses(other)))!;
  const rows =
    uses(separator) > 0 ? dsvFormat(separator).parseRows(text) : lines.map((line) => line.trim().split(/\s+/));
  // Copy table, and careful people, put an apostrophe before what a spreadsheet would misread.
  return rows.map((row) =>
    row.map((cell) =>
      cell
        .trim()
        .replace(/^'(?=[\d=+@-])/, '')
        .replace(/^="(.*)"$/, '$1'),
    ),
  );
}

/** What one of a game's readers makes of a spreadsheet. Whatever it gives, the draft stays well formed. */
export function withSpreadsheet(ruleset: Ruleset, draft: Scenario, kind: string, text: string): Pasted {
  if (text.length > MOST_CHARACTERS)
    return { refused: t('sheets.tooLong', { limit: MOST_CHARACTERS.toLocaleString('en') }) };
  const { schema } = ruleset.rules;
  const result = ruleset.pastes![kind]!.read(
    cellsIn(text),
    groundOf(ruleset, draft, schema.parse(tablesFor(ruleset, draft))),
  );
  if ('refused' in result) return result;
  const rules = tablesFor(ruleset, result.scenario);
  const [fault] = [
    ...schemaProblems(schema.safeParse(rules).error?.issues ?? [], { rules }, ['rules']),
    ...schemaProblems(ruleset.scenarioSchema.safeParse(result.scenario).error?.issues ?? [], result.scenario),
  ];
  return fault ? { refused: `${pathText(fault.path)}: ${fault.message}` } : result;
}

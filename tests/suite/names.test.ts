import { describe, expect, test } from 'vitest';
import { recordGame } from '../../src/lab/simulate';
import { BOTS } from '../../src/bots';
import { boardAfter } from '../../src/engine/record/record';
import { openFile } from '../../src/formats/open';
import { writeRecord } from '../../src/formats/record-text';
import { loadRulesets, RULESETS } from '../../src/games';

/** Every object has one of these; the reader's tidying turns the last two into `proto` and `tostring`. */
const AWKWARD = ['constructor', '__proto__', 'toString'];
const TABLES = ['units', 'profiles', 'structures', 'terrain', 'cards', 'factions', 'weapons'];

/** A ruleset's first scenario, with a side and a piece of this id, and an entry too in one of the tables. */
function scenarioUsing(ruleset, table, id) {
  const file = Object.values(ruleset.scenarios)[0];
  const entries = ruleset.rules.standard[table];
  const text = JSON.stringify(file);
  const model = Object.keys(entries).find((key) => key !== 'home' && text.includes(`"${key}"`));
  const renamed = JSON.parse(table === 'factions' ? text : text.replaceAll(`"${model}"`, `"${id}"`));
  const [side] = renamed.sides;
  for (const part of [...renamed.pieces, ...(renamed.objectives ?? []), ...(renamed.orders ?? [])]) {
    if (part.side === side.id) part.side = id;
  }
  side.id = id;
  renamed.pieces.at(-1).id = id;
  return { ...renamed, rules: { ...file.rules, [table]: { [id]: entries[model] ?? Object.values(entries)[0] } } };
}

/** All that a short game shows, with the id taken out. */
async function shownWith(ruleset, table, id) {
  const open = (text) => openFile(Buffer.from(text), RULESETS);
  const { setting } = await open(JSON.stringify(scenarioUsing(ruleset, table, id)));
  const bots = [BOTS.get('random'), BOTS.get('random')];
  const { record } = await open(writeRecord(recordGame({ setting, bots, seed: 1, maxTurns: 3 }, 0).record));
  const facts = [
    boardAfter(record).pieces.map((piece) => ruleset.pieceFacts(setting, piece)),
    ruleset.vocabulary(setting.rules).terrain.map((name) => ruleset.terrainFacts(setting, name)),
  ];
  const shown = JSON.stringify([record.moves, ruleset.look(setting), facts], undefined, 1);
  return shown.replaceAll(setting.scenario.sides[0].id, 'ID');
}

describe.each(await loadRulesets())('$id', (ruleset) => {
  const tables = TABLES.filter((table) => table in ruleset.rules.standard);

  test.each(tables)('an id that every object has plays like any other, in %s', async (table) => {
    // Each is set against an id that sorts beside it.
    for (const id of table === tables[0] ? AWKWARD : AWKWARD.slice(0, 1)) {
      expect(await shownWith(ruleset, table, id), id).toBe(await shownWith(ruleset, table, `${id}x`));
    }
  });

  test('such an id is unknown until a table has it', async () => {
    const file = { ...scenarioUsing(ruleset, tables[0], 'constructor'), rules: {} };
    await expect(openFile(Buffer.from(JSON.stringify(file)), RULESETS)).rejects.toThrow(/Unknown .*"constructor"/);
  });
});

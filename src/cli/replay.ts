import { logLines } from '../engine/text/log';
import { boardAfter, eventsTo, type MatchRecord, type MoveId } from '../engine/record/record';
import { diceFault } from '../engine/record/check-dice';
import { readerOf } from '../engine/record/record-view';
import { verify, whyWatchOnly, type Difference } from '../engine/record/verify';
import type { Setting } from '../engine/rules/ruleset';
import { eventFor } from '../engine/view/view';
import { speaker, wordingOf } from '../engine/text/wording';
import { checkScenario } from '../formats/scenario-file';
import { failureAt, openPath } from './input';
import { summaryOf } from './record-summary';
import { print, printJson } from './terminal';

function battleLog({ ruleset, scenario, map }: Setting, record: MatchRecord): string[] {
  const board = boardAfter(record);
  // A saved match may yet be resumed, so reading it must not give away a hand.
  const viewer = readerOf(record);
  // An older match that was played on uses words that it does not hold.
  const { messages } = wordingOf(ruleset, record.wording);
  const say = speaker(messages, { scenario, grid: map.grid, pieces: () => board.pieces });
  const events = eventsTo(record).map((event) => eventFor(viewer, event));
  const lines = logLines(events).flatMap(({ event, text, rule }) =>
    event.kind === 'turn' || event.kind === 'end' ? ['', say(text)] : [`  ${say(text)}${rule ? ` [${rule}]` : ''}`],
  );
  const heading = `${scenario.title}: ${scenario.sides.map((side) => side.name).join(' against ')}`;
  const remarks = [!board.outcome && 'The battle is not over.', whyWatchOnly(record)];
  return [heading, ...lines, ...remarks.flatMap((remark) => (remark ? ['', remark] : []))];
}

/** The line that play reached, and then the last move of every other line. */
function lineEnds({ moves, head }: MatchRecord): Set<MoveId> {
  const parents = new Set(moves.map((move) => move.parent));
  return new Set([head, ...[...moves.keys()].filter((id) => !parents.has(id))]);
}

function differenceText(record: MatchRecord, { move, reason }: Difference): string {
  const { turn } = boardAfter(record, record.moves[move]?.parent ?? 0);
  const where = move === 0 ? 'the opening' : `move ${move}, in turn ${turn.number}`;
  return `Today's rules differ at ${where}: ${reason}.`;
}

/** Plays the record again under today's standard tables, with only the scenario's own overrides. */
function verifyToday({ ruleset }: Setting, record: MatchRecord): void {
  const fault = record.dice && diceFault(record, record.dice);
  if (fault) throw new Error(`The dice do not check: ${fault}.`);
  const { setting } = checkScenario(ruleset, record.scenario);
  for (const last of lineEnds(record)) {
    const difference = verify(setting, record, last);
    if (difference) throw new Error(differenceText(record, difference));
  }
}

export async function replay(path: string, flags: { verify?: true; json?: true }): Promise<void> {
  const opened = await openPath(path);
  if (opened.kind !== 'record') throw new Error(`${path}: This is a scenario, not a record of a match.`);
  const { setting, record } = opened;
  try {
    if (flags.verify) verifyToday(setting, record);
  } catch (error) {
    throw failureAt(path, error);
  }
  if (flags.json) return printJson({ ...summaryOf(setting, record), ...(flags.verify && { verified: true }) });
  print(battleLog(setting, record));
  if (flags.verify) print(["Verified: today's rules play every move the same way."]);
  if (flags.verify && record.dice)
    print([`Every roll and draw comes from the key committed to as ${record.dice.commitment}.`]);
}

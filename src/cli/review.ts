import { costliest } from '../bots/judge/findings';
import { reviewOf } from '../bots/judge/review';
import { SIDES, timeOf } from '../engine';
import { boardAfter } from '../engine/record/record';
import { holdsSecrets } from '../engine/record/record-view';
import { whyWatchOnly } from '../engine/record/verify';
import { speaker, wordingOf } from '../engine/text/wording';
import { points } from '../lab/intervals';
import { failureAt, openPath } from './input';
import { print, printJson, warn } from './terminal';

export async function review(path: string, flags: { json?: true }): Promise<void> {
  const opened = await openPath(path);
  if (opened.kind !== 'record') throw new Error(`${path}: This is a scenario, not a record of a match.`);
  const { setting, record } = opened;
  const secret = holdsSecrets(record) && 'This match is not over, and a review would give its secrets away.';
  const refusal = whyWatchOnly(record) ?? secret;
  if (refusal) throw failureAt(path, new Error(refusal));
  const found = reviewOf(setting, record);
  const { ruleset, scenario, map } = setting;
  const { pieces } = boardAfter(record);
  const say = speaker(wordingOf(ruleset).messages, { scenario, grid: map.grid, pieces: () => pieces });
  if (found.stoppedAt !== undefined)
    warn(`${path}: warning: Today's rules differ at move ${found.stoppedAt}, so the review ends there.`);
  if (flags.json) {
    return printJson({
      decisions: found.decisions.map(({ shown, ...judged }) => ({
        ...judged,
        ...(shown && { reason: say(shown.reason) }),
      })),
      totals: found.totals,
      chances: found.chances,
    });
  }
  const whenOf = (move: number): string => {
    const { by, number } = timeOf(scenario, boardAfter(record, record.moves[move]!.parent!));
    return `${by === 'round' ? 'Round' : 'Turn'} ${number}`;
  };
  const linesOf = (side: number): string[] => {
    const { luck, error } = found.totals[side]!;
    const worst = costliest(found, side).flatMap(({ move, loss, verdict, shown }) => [
      `  ${whenOf(move)}, ${verdict} (${points(-loss, true)}): ${say(shown!.made.label)}`,
      `    Better: ${say(shown!.better.label)}. ${say(shown!.reason)}`,
    ]);
    const totals = `luck ${points(luck, true)}, decisions ${points(-error, true)}`;
    return [
      '',
      `${scenario.sides[side]!.name}: ${totals}`,
      ...(worst.length > 0 ? worst : ['  No single move was clearly wrong.']),
    ];
  };
  print([`${scenario.title}, in points of the chance of winning`, ...SIDES.flatMap(linesOf)]);
}

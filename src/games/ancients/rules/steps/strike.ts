import { because, text, who, type Piece, type Roll, type RuleId } from '../../../../engine';
import { lookup, tally } from '../../../../mechanics';
import { diceFor } from '../dice';
import type { AncientsTurn, Blow, StepCalled } from '../game';
import {
  cancellations,
  classFaceOnly,
  readFaces,
  readingRule,
  rowOf,
  tableFor,
  type Cancellation,
  type Result,
} from '../hits';
import { checkVictory, killLeader, loseBlocks } from '../losses';
import { has, isElephant, isLeader, placed, splashes, typeOf } from '../pieces';
import { DIE, FACES } from '../tables/dice';

/** A2.5, A10.4, A13.2: each cancellation takes one hit of its kind out of the results. */
function cancel(turn: AncientsTurn, target: Piece, results: Result[], cancels: readonly Cancellation[]): void {
  for (const { result, rule, cause } of cancels) {
    const index = results.indexOf(result);
    if (index < 0) continue;
    results[index] = 'miss';
    turn.explain?.(because(rule, 'cancel.done', { unit: who(target), cause }));
  }
}

/** A11.4, A11.7 */
function strikeLeader(turn: AncientsTurn, leader: Piece, hits: number, flags: number): void {
  if (hits > 0) killLeader(turn, leader, 'A11.4');
  else turn.next({ kind: 'leaderEvades', leader: leader.id, flagged: flags > 0 });
}

/** Cells whose codes would mean nothing to a player. */
const CELLS: Readonly<Record<string, string>> = { sword: 'hit if able', led: 'hit if led', flag: 'retreat' };

function showTable(turn: AncientsTurn, blow: Blow, target: Piece, evading: boolean): void {
  const title = text(blow.how === 'fire' ? 'table.fire' : 'table.melee');
  const row = rowOf(turn, target);
  const table = lookup(title, tableFor(turn, blow), FACES, { row }, (cell) => CELLS[cell] ?? cell);
  turn.explain?.(because(readingRule(turn, blow), 'read.table', { table: title, row: text(`row.${row}`) }), table);
  if (evading) turn.explain?.(because('A8.2', 'read.evading', { unit: who(target) }));
}

/** What the dice of a blow have scored so far. */
type Score = Pick<StepCalled<'rollAgain'>, 'hits' | 'flags'>;

function rollAt(
  turn: AncientsTurn,
  blow: Blow,
  { count, meanings, purpose, rule }: Omit<Roll<Result>, 'die' | 'side' | 'hex'>,
): Result[] {
  const { side } = turn.piece(blow.roller);
  return turn.roll({ die: DIE, count, meanings, side, purpose, rule, hex: turn.piece(blow.target).hex });
}

function scored(results: readonly Result[], before: Score = { hits: 0, flags: 0 }): Score {
  const flags = tally(results, 'flag');
  return { hits: before.hits + results.length - flags - tally(results, 'miss'), flags: before.flags + flags };
}

/** A7.1: remove blocks, check the leader, then flags. */
function land(turn: AncientsTurn, blow: Blow, rule: RuleId, { hits, flags }: Score): void {
  const [roller, target] = [turn.piece(blow.roller), turn.piece(blow.target)];
  const { hex } = target;
  if (isLeader(target)) {
    strikeLeader(turn, target, hits, flags);
  } else {
    if (hits + flags === 0) turn.explain?.(because(rule, 'unharmed', placed(target)));
    loseBlocks(turn, target, hits, rule);
    if (flags > 0 && target.strength > 0) turn.next({ kind: 'flags', blow, flags });
  }
  if (hits > 0 && blow.how === 'fire' && splashes(turn, typeOf(turn, roller)))
    turn.next({ kind: 'splash', side: roller.side, hex });
  if (target.strength === 0) checkVictory(turn);
}

export function strike(turn: AncientsTurn, { blow, evading }: StepCalled<'strike'>): void {
  const [roller, target] = [turn.piece(blow.roller), turn.piece(blow.target)];
  turn.vars.checked = [];
  const count = diceFor(turn, blow, turn.explain);
  const cancels = cancellations(turn, blow).filter(({ result }) => !evading || result === 'class');
  if (turn.explain) showTable(turn, blow, target, evading);
  const meanings = evading
    ? classFaceOnly(tableFor(turn, blow)[rowOf(turn, target)]).map((it) => (it === 'hit' && cancels[0] ? 'class' : it))
    : readFaces(turn, blow, cancels, turn.explain);
  const missile = has(turn, roller, 'machine') ? 'stone' : 'arrows';
  turn.emit({ kind: 'strike', style: blow.how === 'fire' ? missile : 'blow', from: roller.hex, to: target.hex });
  const rule = evading ? 'A8.2' : readingRule(turn, blow);
  const results = rollAt(turn, blow, { count, meanings, purpose: text('roll.blow', placed(roller)), rule });
  cancel(turn, target, results, cancels);
  const swords = isElephant(turn, roller) ? tally(results, 'sword') : 0;
  if (swords > 0) turn.next({ kind: 'rollAgain', blow, swords, chained: false, ...scored(results) });
  else land(turn, blow, rule, scored(results));
}

/** A10.2, A14.1: each sword that hit is rolled again, once or for as long as swords come. Each roll is a step. */
export function rollAgain(turn: AncientsTurn, step: StepCalled<'rollAgain'>): void {
  const { blow, swords: count, chained } = step;
  const faces = readFaces(turn, blow, cancellations(turn, blow));
  // A designer's table could be all swords, which would never end.
  const chain = turn.options.elephantRerollChain && faces.some((meaning) => meaning !== 'sword');
  // A sword that ends the matter is a hit like any other, which halves the throws that the odds must count.
  const meanings = chain ? faces : faces.map((meaning) => (meaning === 'sword' ? 'hit' : meaning));
  const purpose = text('roll.again', { count });
  const results = rollAt(turn, blow, { count, meanings, purpose, rule: chained ? 'A14.1' : 'A10.2' });
  const swords = tally(results, 'sword');
  if (swords > 0) turn.next({ ...step, swords, chained: true, ...scored(results, step) });
  else land(turn, blow, readingRule(turn, blow), scored(results, step));
}

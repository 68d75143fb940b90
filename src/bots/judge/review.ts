import { same, SIDES, type Game, type Pending, type Setting, type State } from '../../engine';
import { repeating, seeded, subSeed } from '../../engine/chance/chance';
import { isConcession } from '../../engine/record/concession';
import { lineTo, moveAt, type MatchRecord, type Move, type MoveId } from '../../engine/record/record';
import { stateAfter } from '../../engine/record/verify';
import { pendingOf, reduce } from '../../engine/rules/reduce';
import { attempt } from '../../engine/state/attempt';
import { seatAt } from '../bot';
import { mean } from '../mean';
import { PairedDice, RUN } from '../paired-dice';
import { highest } from '../ranking';
import { Rollouts } from '../rollouts';
import { triedPromises } from '../trials';
import { tunedFor } from '../tuning';
import { costliest, type Judged, type Review, type Verdict } from './findings';
import { reasonFor } from './reasons';
import { chanceLost, evenChance, seenBy } from './win-chance';

/** The least loss that each verdict takes. A turn holds a dozen decisions, so each matters less than a move in chess. */
const VERDICTS: readonly [number, Verdict][] = [
  [0.1, 'blunder'],
  [0.05, 'mistake'],
  [0.01, 'inaccuracy'],
];
const [TRIED, RIVALS] = [20, 4];
/** Samples for making sure of a loss, and the steps that they may take. */
const [MOST_SAMPLES, MOST_STEPS] = [8 * RUN, 40_000];

/** What a move's dice and draws gave the first side, against the mean of others that might have come. */
function luckOf(setting: Setting, before: State, { action, events }: Move, id: MoveId, chance: number): number {
  if (!events.some((it) => it.kind === 'roll' || (it.kind === 'card' && it.drawn))) return 0;
  const others = Array.from({ length: 2 * RUN }, (_, sample) =>
    evenChance(setting, reduce(setting, before, action, new PairedDice(id, sample, before.board)).state),
  );
  return chance - mean(others);
}

/** One decision, as its side saw it before the dice. */
class Hearing {
  private readonly rollouts: Rollouts;
  private readonly made: number;

  constructor(
    private readonly whole: Setting,
    private readonly state: State,
    private readonly pending: Pending,
    action: unknown,
    id: MoveId,
  ) {
    const seat = seatAt(whole, pending.side, seeded(subSeed(id, 1)), () => state);
    this.rollouts = new Rollouts(seat, pending.choices, tunedFor(whole.ruleset));
    this.made = pending.choices.findIndex((choice) => same(choice, action));
  }

  /**
   * The odds and the play-outs err in different ways, so both must prefer a rival. The best is picked on some samples
   * and measured on others, or its luck would be taken for merit.
   */
  lossAndRival(): [loss: number, rival: number] {
    const { rollouts, made } = this;
    const promises = triedPromises(rollouts, TRIED, made);
    const rivals = [...rollouts.choices.keys()]
      .filter((choice) => (promises ? promises[choice]! > promises[made]! : choice !== made))
      .sort((a, b) => (promises ? promises[b]! - promises[a]! : 0))
      .slice(0, RIVALS);
    if (rivals.length === 0) return [0, made];
    const first = (choice: number): number =>
      mean(Array.from({ length: RUN }, (_, it) => rollouts.forecast(choice, it)));
    const [leads, least] = [rivals.map(first), VERDICTS.at(-1)![0]];
    const rival = rivals[highest(leads)]!;
    if (this.lossOf(Math.max(...leads) - first(made)) < least / 2) return [0, made];
    const [gaps, limit] = [[] as number[], rollouts.steps + MOST_STEPS];
    while (gaps.length < MOST_SAMPLES && (gaps.length < 2 * RUN || gaps.length % RUN > 0 || rollouts.steps < limit))
      gaps.push(rollouts.forecast(rival, RUN + gaps.length) - rollouts.forecast(made, RUN + gaps.length));
    const gap = mean(gaps);
    const error = Math.sqrt(mean(gaps.map((it) => (it - gap) ** 2)) / (gaps.length - 1));
    const loss = this.lossOf(gap);
    return loss >= least && gap > 2 * error ? [loss, rival] : [0, made];
  }

  shown(rival: number): NonNullable<Judged['shown']> {
    const [made, better] = [this.made, rival].map((choice) => this.pending.offer(this.pending.choices[choice]!));
    return { made: made!, better: better!, reason: reasonFor(this.rollouts, rival, this.made) };
  }

  private lossOf(value: number): number {
    const { side } = this.pending;
    return chanceLost(...seenBy(side, this.whole, this.state), side, value);
  }
}

/** To let a piece go decides nothing. Nor does picking one, if that leaves no trace or it can be let go again. */
function picksOnly(setting: Setting, pending: Pending<Game>, { action, events }: Move, after: State): boolean {
  const { tone, leads } = pending.offer(action as Game['action']);
  if (!leads) return tone === 'selected';
  if (events.length === 0) return true;
  const next = pendingOf(setting, after);
  return Boolean(next?.choices.some((choice) => next.offer(choice).tone === 'selected'));
}

/** Judges a line of a whole record. The same record gives the same review. */
export function reviewOf(
  setting: Setting,
  record: MatchRecord,
  last = record.head,
  onProgress?: (share: number) => void,
): Review {
  const [opening, ...line] = lineTo(record, last);
  let { state } = stateAfter(setting, record, opening!);
  const review: Review = {
    chances: [{ move: opening!, chance: evenChance(setting, state) }],
    decisions: [],
    totals: SIDES.map(() => ({ luck: 0, error: 0 })),
  };
  const explain = new Map<Judged, () => Judged['shown']>();
  for (const [index, id] of line.entries()) {
    const [move, before] = [moveAt(record, id), state];
    if (isConcession(move.action)) break;
    const next = attempt(() => reduce(setting, before, move.action, repeating(move.events)));
    if (!next) {
      review.stoppedAt = id;
      break;
    }
    state = next.state;
    const chance = evenChance(setting, state);
    const luck = luckOf(setting, before, move, id, chance);
    review.chances.push({ move: id, chance });
    review.totals.forEach((total, side) => (total.luck += side === 0 ? luck : -luck));

    const pending = pendingOf(setting, before)!;
    if (pending.hasAtLeast(2) && !picksOnly(setting, pending, move, state)) {
      const hear = (): Hearing => new Hearing(setting, before, pending, move.action, id);
      const [loss, rival] = hear().lossAndRival();
      const verdict = VERDICTS.find(([least]) => loss >= least)?.[1] ?? 'good';
      const judged = { move: id, side: move.side, loss, verdict, better: loss > 0 ? pending.choices[rival]! : null };
      review.decisions.push(judged);
      review.totals[move.side]!.error += loss;
      if (loss > 0) explain.set(judged, () => hear().shown(rival));
    }
    onProgress?.((index + 1) / (line.length + 1));
  }
  for (const side of SIDES) for (const judged of costliest(review, side)) judged.shown = explain.get(judged)!();
  return review;
}

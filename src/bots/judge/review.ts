import { same, SIDES, type Pending, type Setting, type State } from '../../engine';
import { repeating, seeded, subSeed } from '../../engine/chance/chance';
import { isConcession } from '../../engine/record/concession';
import { lineTo, moveAt, type MatchRecord, type Move, type MoveId } from '../../engine/record/record';
import { stateAfter } from '../../engine/record/verify';
import { pendingOf, reduce } from '../../engine/rules/reduce';
import { attempt } from '../../engine/state/attempt';
import { seatAt } from '../bot';
import { PairedDice, RUN } from '../paired-dice';
import { Rollouts } from '../rollouts';
import { costliest, type Judged, type Review, type Verdict } from './findings';
import { reasonFor } from './reasons';
import { chanceIn, evenChance } from './win-chance';

/** The least loss that each verdict takes. A turn holds a dozen decisions, so each matters less than a move in chess. */
const VERDICTS: readonly [number, Verdict][] = [
  [0.1, 'blunder'],
  [0.05, 'mistake'],
  [0.02, 'inaccuracy'],
];
const RIVALS = 4;
/** Samples for making sure of a loss, and the steps that they may take. */
const [MOST_SAMPLES, MOST_STEPS] = [8 * RUN, 40_000];

function mean(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}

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
  private readonly setting: Setting;

  constructor(
    whole: Setting,
    state: State,
    private readonly pending: Pending,
    action: unknown,
    id: MoveId,
  ) {
    const seat = seatAt(whole, pending.side, seeded(subSeed(id, 1)), () => state);
    this.setting = seat.setting;
    this.rollouts = new Rollouts(seat, pending.choices);
    this.made = pending.choices.findIndex((choice) => same(choice, action));
  }

  /** The best rival is picked on some samples and measured on others, or its luck would be taken for merit. */
  lossAndRival(): [loss: number, rival: number] {
    const { promises = [], choices } = this.rollouts;
    const rivals = [...choices.keys()]
      .filter((choice) => choice !== this.made && promises[choice] !== -Infinity)
      .sort((a, b) => (promises[b] ?? 0) - (promises[a] ?? 0))
      .slice(0, RIVALS);
    const first = (choice: number): number => mean(Array.from({ length: RUN }, (_, it) => this.chance(choice, it)));
    const leads = rivals.map(first);
    const rival = rivals[leads.indexOf(Math.max(...leads))];
    const least = VERDICTS.at(-1)![0];
    if (rival === undefined || Math.max(...leads) - first(this.made) < least * 0.75) return [0, this.made];
    const [gaps, limit] = [[] as number[], this.rollouts.steps + MOST_STEPS];
    while (
      gaps.length < MOST_SAMPLES &&
      (gaps.length < 2 * RUN || gaps.length % RUN > 0 || this.rollouts.steps < limit)
    )
      gaps.push(this.chance(rival, RUN + gaps.length) - this.chance(this.made, RUN + gaps.length));
    const loss = mean(gaps);
    const error = Math.sqrt(mean(gaps.map((gap) => (gap - loss) ** 2)) / (gaps.length - 1));
    return loss >= least && loss > 2.5 * error ? [loss, rival] : [0, this.made];
  }

  shown(rival: number): NonNullable<Judged['shown']> {
    const { at, step, question, choices } = this.pending;
    const [made, better] = [this.made, rival].map((choice) => question.offer(at, step, choices[choice]!));
    return { made: made!, better: better!, reason: reasonFor(this.rollouts, rival, this.made) };
  }

  private chance(choice: number, sample: number): number {
    const { rollouts } = this;
    const end = rollouts.playedOut(choice, sample, rollouts.horizon);
    // The chance was learned without them.
    end.aims = undefined;
    return chanceIn(this.setting, end, this.pending.side);
  }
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
    // To pick a piece that is yet to be given its order decides nothing.
    const picksOnly =
      move.events.length === 0 && pending.question.offer(pending.at, pending.step, move.action as never).leads;
    if (pending.hasAtLeast(2) && !picksOnly) {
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

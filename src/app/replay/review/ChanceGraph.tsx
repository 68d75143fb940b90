import { useMemo, type ReactElement } from 'react';
import type { Judged, Review } from '../../../bots/judge/findings';
import { boardAfter } from '../../../engine/record/record';
import { percent } from '../../../engine/text/percent';
import { inColourOf, useTable } from '../../table/table';
import { useStudio } from '../studio';
import { t, turnName } from '../words';
import styles from './Review.module.css';

type Spot = readonly [left: number, top: number];

/** What a mark takes of the graph's width and height, in hundredths. */
const [WIDE, HIGH] = [8, 24];

/** Decisions often follow one another, so a mark that would cover another moves up or down. */
function spread(spots: readonly Spot[]): Spot[] {
  const placed: Spot[] = [];
  for (const [left, top] of spots) {
    const isFree = (height: number): boolean =>
      placed.every((other) => Math.abs(other[0] - left) >= WIDE || Math.abs(other[1] - height) >= HIGH - 1);
    const heights = [0, -1, 1, -2, 2].map((step) => top + step * HIGH).filter((it) => it >= 0 && it <= 100);
    placed.push([left, heights.find(isFree) ?? top]);
  }
  return placed;
}

/** The first side's chance from below and the second's from above, with a number at each decision that is listed. */
export function ChanceGraph({
  review: { chances },
  marked,
}: {
  review: Review;
  marked: readonly Judged[];
}): ReactElement {
  const { studio, record, timeline, step } = useStudio();
  const table = useTable();
  const { scenario } = table.known;
  const last = Math.max(1, chances.length - 1);
  const placeOf = (move: number): number =>
    Math.max(
      0,
      chances.findLastIndex((it) => it.move <= move),
    );
  const spotOf = (place: number): Spot => [(100 * place) / last, 100 - 100 * chances[place]!.chance];
  const line = chances.map((_, place) => spotOf(place).join(' ')).join('L');
  const now = placeOf(timeline.steps[step]!.move);
  const label = t('review.chance', { side: table.say({ side: 0 }), chance: percent(chances[now]!.chance) });
  const turns = useMemo(
    () =>
      [0, 0.5, 1].map((share) =>
        turnName(scenario, boardAfter(record, chances[Math.round(share * (chances.length - 1))]!.move)),
      ),
    [scenario, record, chances],
  );
  return (
    <figure className={styles.graph} data-part="chance-graph">
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <rect className={styles.second} style={inColourOf(table, 1)} width={100} height={100} />
          <path className={styles.first} style={inColourOf(table, 0)} d={`M0 100L${line}V100Z`} />
          <path className={styles.even} d="M0 50H100" />
          <path className={styles.line} d={`M${line}`} />
          <path className={styles.now} d={`M${(100 * now) / last} 0V100`} />
        </svg>
        <p className={styles.scale} aria-hidden>
          {[1, 0.5, 0].map((chance) => (
            <span key={chance}>{percent(chance)}</span>
          ))}
        </p>
        {spread(marked.map(({ move }) => spotOf(Math.max(0, placeOf(move) - 1)))).map(([left, top], index) => (
          <b key={marked[index]!.move} style={{ left: `${left}%`, top: `${top}%` }}>
            {index + 1}
          </b>
        ))}
        <input
          type="range"
          aria-label={t('review.graph')}
          aria-valuetext={label}
          max={last}
          value={now}
          onChange={({ target }) => studio.seek(timeline.stepOf(chances[target.valueAsNumber]!.move))}
        />
      </div>
      <p className={styles.turns} aria-hidden>
        {turns.map((turn, place) => (
          <span key={place}>{turn}</span>
        ))}
      </p>
      <figcaption>{label}</figcaption>
    </figure>
  );
}

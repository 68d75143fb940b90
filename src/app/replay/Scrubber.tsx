import { memo, useMemo, type ReactElement } from 'react';
import { SIDES, text, timeOf, type Scenario } from '../../engine';
import { scoreHistoryOf, turningPoints, type ScoreEntry } from '../../engine/replay/score-history';
import type { Timeline } from '../../engine/replay/timeline';
import { Tooltip } from '../common/Tooltip';
import { inColourOf, useTable } from '../table/table';
import { t, turnName } from './words';
import { noteAt } from './steps';
import { useStudio } from './studio';
import styles from './Scrubber.module.css';

/** Heights in the chart's own units, of which it has 100. */
const STRENGTH = { top: 14, bottom: 56 };
const SCORE = { top: 62, bottom: 86 };

type Band = typeof STRENGTH;

function staircase(
  history: readonly ScoreEntry[],
  read: (at: ScoreEntry) => number[],
  side: number,
  band: Band,
): string {
  const values = history.flatMap(read);
  const least = values.reduce((a, b) => Math.min(a, b));
  const span = values.reduce((a, b) => Math.max(a, b)) - least || 1;
  const y = (at: ScoreEntry): number =>
    band.bottom - (((read(at)[side] ?? 0) - least) / span) * (band.bottom - band.top);
  return history.map((at, index) => (index === 0 ? `M0 ${y(at)}` : `H${at.step}V${y(at)}`)).join('');
}

/** More would run into each other on a phone. */
const MOST_NUMBERED = 10;

function turnsOf({ steps, events }: Timeline): { step: number; side: number; number: number }[] {
  return steps.flatMap(({ at }, step) => {
    const event = events[at];
    return event?.kind === 'turn' ? [{ ...event, step }] : [];
  });
}

/** Where some of the turns or rounds begin. */
function ticksOf(scenario: Scenario, timeline: Timeline): { step: number; number: number }[] {
  return turnsOf(timeline)
    .map(({ step }) => ({ step, number: timeOf(scenario, timeline.boardAt(step)).number }))
    .filter(({ number }, index, all) => number !== all[index - 1]?.number)
    .filter((_, index, all) => index % Math.ceil(all.length / MOST_NUMBERED) === 0);
}

const Chart = memo(function Chart({ timeline, history }: { timeline: Timeline; history: ScoreEntry[] }): ReactElement {
  const table = useTable();
  const { combats, last } = timeline;
  const turns = turnsOf(timeline);
  const scored = history.some(({ score }) => score.some(Boolean));
  const lines = (side: number): string =>
    `${staircase(history, (at) => at.strength, side, scored ? STRENGTH : { ...STRENGTH, bottom: SCORE.bottom })}H${last}` +
    (scored ? `${staircase(history, (at) => at.score, side, SCORE)}H${last}` : '');
  return (
    <svg viewBox={`0 0 ${Math.max(1, last)} 100`} preserveAspectRatio="none" aria-hidden>
      {turns.map(({ step, side }, index) => (
        <rect
          key={step}
          className={styles.turn}
          style={inColourOf(table, side)}
          x={step}
          width={(turns[index + 1]?.step ?? last) - step}
          height={100}
        />
      ))}
      {combats.map(({ first, last: end, side }) => (
        <rect
          key={first}
          className={styles.combat}
          style={inColourOf(table, side)}
          x={first}
          y={92}
          width={end - first + 0.5}
          height={8}
        />
      ))}
      {SIDES.map((side) => (
        <path key={side} style={inColourOf(table, side)} d={lines(side)} />
      ))}
    </svg>
  );
});

/** Strength and score over the whole line, above its turns and combats. It is the scrubber too. */
export function Scrubber(): ReactElement {
  const { studio, timeline, step } = useStudio();
  const table = useTable();
  const { known, look, say } = table;
  const track = look.tracks.find(({ goal }) => goal) ?? look.tracks[0];
  const history = useMemo(() => scoreHistoryOf(timeline, track?.id), [timeline, track]);
  const marks = useMemo(
    () => [
      ...[...timeline.steps.keys()].flatMap((at) => {
        const note = noteAt(timeline, at);
        return note ? [{ step: at, side: -1, kind: 'note', label: note.name ?? t('note.title') }] : [];
      }),
      ...turningPoints(timeline, history).map((point) => ({
        ...point,
        label: t(`turning.${point.kind}`, {
          side: say({ side: point.side }),
          turn: turnName(known.scenario, timeline.boardAt(point.step)),
        }),
      })),
    ],
    [known, timeline, history, say],
  );
  const numbered = useMemo(() => ticksOf(known.scenario, timeline), [known, timeline]);
  const now = history.findLast((entry) => entry.step <= step)!;
  const left = (at: number): string => `${(100 * at) / Math.max(1, timeline.last)}%`;
  const figures = (name: string, values: number[]): ReactElement => (
    <p>
      {name}{' '}
      <span>
        {SIDES.map((side) => (
          <b key={side} className="name" style={inColourOf(table, side)} title={say({ side })}>
            {values[side]}
          </b>
        ))}
      </span>
    </p>
  );

  return (
    <div className={styles.scrubber}>
      <div className={styles.legend} data-part="legend">
        {figures(t('chart.strength'), now.strength)}
        {track && figures(say(text(`track.${track.id}`)), now.score)}
      </div>
      <div className={styles.chart}>
        <Chart timeline={timeline} history={history} />
        {numbered.map(({ step: at, number }) => (
          <small key={at} style={{ left: left(at) }} aria-hidden>
            {number}
          </small>
        ))}
        <span className={styles.playhead} style={{ left: left(step) }} />
        <input
          type="range"
          aria-label={t('timeline')}
          aria-valuetext={t('timeline.at', { step: step, steps: timeline.last })}
          min={0}
          max={timeline.last}
          value={step}
          onChange={({ target }) => studio.seek(Number(target.value))}
        />
        {marks.map(({ step: at, side, kind, label }) => (
          <Tooltip key={`${kind} ${at}`} text={label}>
            <button
              className={styles.mark}
              data-kind={kind}
              style={{ ...inColourOf(table, side), left: left(at) }}
              aria-label={label}
              onClick={() => studio.seek(at)}
            />
          </Tooltip>
        ))}
      </div>
    </div>
  );
}

import { memo, useMemo, type ReactElement } from 'react';
import { SIDES } from '../../engine/state/board';
import { fortunesOf, turningPoints, type Fortune } from '../../engine/replay/score-history';
import type { Story } from '../../engine/replay/timeline';
import { text } from '../../engine/text/text';
import { inColourOf, useTable } from '../table/table';
import { t } from './words';
import { noteAt } from './reel';
import { useStudio } from './studio';

/** Heights in the chart's own units, of which it has 100. */
const STRENGTH = { top: 14, bottom: 56 };
const SCORE = { top: 62, bottom: 86 };

type Band = typeof STRENGTH;

function steps(fortunes: readonly Fortune[], read: (at: Fortune) => number[], side: number, band: Band): string {
  const values = fortunes.flatMap(read);
  const least = values.reduce((a, b) => Math.min(a, b));
  const span = values.reduce((a, b) => Math.max(a, b)) - least || 1;
  const y = (at: Fortune): number => band.bottom - (((read(at)[side] ?? 0) - least) / span) * (band.bottom - band.top);
  return fortunes.map((at, index) => (index === 0 ? `M0 ${y(at)}` : `H${at.beat}V${y(at)}`)).join('');
}

/** More would run into each other on a phone. */
const MOST_NUMBERED = 10;

function turnsOf({ beats, events }: Story): { beat: number; side: number; number: number }[] {
  return beats.flatMap(({ at }, beat) => {
    const event = events[at];
    return event?.kind === 'turn' ? [{ ...event, beat }] : [];
  });
}

const Chart = memo(function Chart({ story, fortunes }: { story: Story; fortunes: Fortune[] }): ReactElement {
  const table = useTable();
  const { combats, last } = story;
  const turns = turnsOf(story);
  const scored = fortunes.some(({ score }) => score.some(Boolean));
  const lines = (side: number): string =>
    `${steps(fortunes, (at) => at.strength, side, scored ? STRENGTH : { ...STRENGTH, bottom: SCORE.bottom })}H${last}` +
    (scored ? `${steps(fortunes, (at) => at.score, side, SCORE)}H${last}` : '');
  return (
    <svg viewBox={`0 0 ${Math.max(1, last)} 100`} preserveAspectRatio="none" aria-hidden>
      {turns.map(({ beat, side }, index) => (
        <rect
          key={beat}
          className={index % 2 ? 'turn' : 'turn odd'}
          style={inColourOf(table, side)}
          x={beat}
          width={(turns[index + 1]?.beat ?? last) - beat}
          height={100}
        />
      ))}
      {combats.map(({ first, last: end, side }) => (
        <rect
          key={first}
          className="combat"
          style={inColourOf(table, side)}
          x={first}
          y={92}
          width={end - first + 0.5}
          height={8}
        />
      ))}
      {SIDES.map((side) => (
        <path key={side} className={side ? 'dashed' : undefined} style={inColourOf(table, side)} d={lines(side)} />
      ))}
    </svg>
  );
});

/** Strength and score over the whole line, above its turns and combats. It is the scrubber too. */
export function Timeline(): ReactElement {
  const { studio, story, beat } = useStudio();
  const table = useTable();
  const { look, say } = table;
  const track = look.tracks.find(({ goal }) => goal) ?? look.tracks[0];
  const fortunes = useMemo(() => fortunesOf(story, track?.id), [story, track]);
  const marks = useMemo(
    () => [
      ...[...story.beats.keys()].flatMap((at) => {
        const note = noteAt(story, at);
        return note ? [{ beat: at, side: -1, kind: 'note', label: note.name ?? t('note.title') }] : [];
      }),
      ...turningPoints(story, fortunes).map((point) => ({
        ...point,
        label: t(`turning.${point.kind}`, {
          side: say({ side: point.side }),
          turn: story.boardAt(point.beat).turn.number,
        }),
      })),
    ],
    [story, fortunes, say],
  );
  const numbered = useMemo(
    () => turnsOf(story).filter((_, index, all) => index % Math.ceil(all.length / MOST_NUMBERED) === 0),
    [story],
  );
  const now = fortunes.findLast((fortune) => fortune.beat <= beat)!;
  const left = (at: number): string => `${(100 * at) / Math.max(1, story.last)}%`;
  const figures = (name: string, values: number[]): ReactElement => (
    <p>
      {name}{' '}
      <span>
        {SIDES.map((side) => (
          <b key={side} className={side ? 'name dashed' : 'name'} style={inColourOf(table, side)} title={say({ side })}>
            {values[side]}
          </b>
        ))}
      </span>
    </p>
  );

  return (
    <div className="timeline">
      <div className="legend">
        {figures(t('chart.strength'), now.strength)}
        {track && figures(say(text(`track.${track.id}`)), now.score)}
      </div>
      <div className="chart">
        <Chart story={story} fortunes={fortunes} />
        {numbered.map(({ beat: at, number }) => (
          <small key={at} style={{ left: left(at) }} aria-hidden>
            {number}
          </small>
        ))}
        <span className="playhead" style={{ left: left(beat) }} />
        <input
          type="range"
          aria-label={t('timeline')}
          aria-valuetext={t('timeline.at', { step: beat, steps: story.last })}
          min={0}
          max={story.last}
          value={beat}
          onChange={({ target }) => studio.seek(Number(target.value))}
        />
        {marks.map(({ beat: at, side, kind, label }) => (
          <button
            key={`${kind} ${at}`}
            className={`mark ${kind}-mark`}
            style={{ ...inColourOf(table, side), left: left(at) }}
            aria-label={label}
            title={label}
            onClick={() => studio.seek(at)}
          />
        ))}
      </div>
    </div>
  );
}

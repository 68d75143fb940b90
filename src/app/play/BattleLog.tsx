import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { shallow } from 'zustand/shallow';
import { text } from '../../engine/text/text';
import type { Concern } from '../table/hints';
import { LineWords } from '../table/LineWords';
import { LookupTable } from '../table/LookupTable';
import { inColourOf, useTable } from '../table/table';
import { RuleText, Words } from '../table/Words';
import { t } from '../words';
import { entriesOf, type Entry, type Told } from './log-entries';
import { useSession } from './session';
import type { Venue } from './venue';
import log from '../table/Log.module.css';
import styles from './BattleLog.module.css';

/** Moves shown at first, and added by each request for more. */
const PAGE = 120;

interface Opening {
  venue: Venue;
  /** The line that is open, if it is one of these. */
  open: { id: number; at: number } | undefined;
  onOpen: (id: number, at: number, concern: Concern) => void;
}

function showWhole(why: HTMLElement | null): void {
  why?.parentElement?.scrollIntoView({ block: 'nearest' });
}

function Line({ told: { move, line, heads, round }, venue, open, onOpen }: { told: Told } & Opening): ReactElement {
  const table = useTable();
  const { at, event, rule } = line;
  const words = <LineWords line={line} round={round} />;
  if (event.kind === 'turn') return <h3 style={inColourOf(table, event.side)}>{words}</h3>;
  if (!rule) return <p>{words}</p>;
  const opened = open?.id === move && open.at === at;
  return (
    <div className={heads ? `${log.line} ${log.headline}` : log.line} data-part="line">
      <button aria-expanded={opened} onClick={() => onOpen(move, at, line)}>
        <span>{words}</span> <small>{rule}</small>
      </button>
      {opened && (
        <div className={styles.why} data-part="why" ref={showWhole}>
          <RuleText rule={rule} />
          {event.kind === 'cue' && event.table && <LookupTable table={event.table} />}
          <a href={venue.replayAddress({ move, event: at })}>{t('log.inspect')}</a>
        </div>
      )}
    </div>
  );
}

function Outcome({ kind, side, moved, marked, lost, destroyed }: Entry): ReactElement {
  const { look, say } = useTable();
  if (kind === 'march') {
    const places = [...moved.values()].every((manner) => manner === 'place');
    return (
      <>
        <Words text={{ side }} /> {t(places ? 'log.placed' : 'log.moved', { count: moved.size })}
      </>
    );
  }
  // Those markers only say who has had his turn.
  const tells = (marker: string): boolean => !['glow', 'dim', undefined].includes(look.markers[marker]?.style);
  const fateOf = (piece: number): string[] => {
    if (destroyed.has(piece)) return [t('log.lost')];
    const [loss, manner] = [lost.get(piece), moved.get(piece)];
    const states = marked
      .get(piece)
      ?.filter(tells)
      .map((marker) => say(text(`marker.${marker}`)).toLowerCase());
    return [...(loss ? [`−${loss}`] : []), ...(states ?? []), ...(manner ? [t(`log.manner.${manner}`)] : [])];
  };
  const touched = [...new Set([...lost.keys(), ...marked.keys(), ...moved.keys()])];
  const fates = touched
    .map((piece) => ({ piece, fate: fateOf(piece) }))
    .filter(({ fate }) => fate.length > 0)
    .map(({ piece, fate }, index) => (
      <span key={piece}>
        {index > 0 && '; '}
        <Words text={{ piece }} /> {fate.join(', ')}
      </span>
    ));
  return <>{fates.length > 0 ? fates : t('log.noLoss')}</>;
}

function keyOf({ move, line }: Told): string {
  return `${move} ${line.at}`;
}

/** The latest entry stays unfolded, unless it is folded by hand. */
const Lines = memo(
  function Lines({ entry, latest, ...opening }: { entry: Entry; latest: boolean } & Opening): ReactElement {
    const [chosen, choose] = useState<boolean>();
    const lines = entry.told.map((told) => <Line key={keyOf(told)} told={told} {...opening} />);
    if (entry.kind === 'line') return lines[0]!;
    const unfolded = chosen ?? (latest || opening.open !== undefined);
    const head = entry.kind === 'combat' ? 1 : 0;
    return (
      <div data-part={entry.kind}>
        {lines.slice(0, head)}
        <button className={styles.fold} data-part="fold" aria-expanded={unfolded} onClick={() => choose(!unfolded)}>
          <span>
            <Outcome {...entry} />
          </span>
        </button>
        <div className={styles.working} hidden={!unfolded}>
          {lines.slice(head)}
        </div>
      </div>
    );
  },
  ({ entry: a, ...before }, { entry: b, ...now }) =>
    !now.latest &&
    shallow(before, now) &&
    shallow(
      a.told.map(({ line }) => line),
      b.told.map(({ line }) => line),
    ),
);

/** Between two players it tells only what both know, whoever holds the device. */
export function BattleLog({ onConcern }: { onConcern: (concern: Concern | undefined) => void }): ReactElement {
  const { open, session } = useSession();
  const line = open.moves;
  const [opened, setOpened] = useState<{ id: number; at: number }>();
  const [most, setMost] = useState(PAGE);
  const entries = useMemo(() => entriesOf(line, most), [line, most]);
  const scroller = useRef<HTMLDivElement>(null);
  const onOpen = useMemo(
    () => (id: number, at: number, concern: Concern) => {
      const again = opened?.id === id && opened.at === at;
      setOpened(again ? undefined : { id, at });
      onConcern(again ? undefined : concern);
    },
    [opened, onConcern],
  );

  // It follows the battle, except while a line is open to be read.
  useLayoutEffect(() => {
    const element = scroller.current!;
    const follow = (): void => {
      const why = element.querySelector<HTMLElement>('[data-part=why]');
      if (why) showWhole(why);
      else element.scrollTo(0, element.scrollHeight);
    };
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    follow();
    return () => {
      observer.disconnect();
      onConcern(undefined);
    };
  }, [line, onConcern]);

  return (
    <div ref={scroller} className={`${log.log} ${styles.battleLog}`} data-part="log" role="log" aria-label={t('log')}>
      {line.length > most && <button onClick={() => setMost(most + PAGE)}>{t('log.earlier')}</button>}
      {entries.map((entry, index) => (
        <Lines
          key={`${entry.kind} ${keyOf(entry.told[0]!)}`}
          entry={entry}
          latest={index === entries.length - 1}
          venue={session.venue}
          open={entry.told.some((told) => told.move === opened?.id && told.line.at === opened.at) ? opened : undefined}
          onOpen={onOpen}
        />
      ))}
    </div>
  );
}

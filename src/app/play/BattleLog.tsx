import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { logLines } from '../../engine/text/log';
import type { SeenMove } from '../../host/seat';
import type { Concern } from '../table/hints';
import { LookupTable } from '../table/LookupTable';
import { inColourOf, useTable } from '../table/table';
import { RuleText, Words } from '../table/Words';
import { t } from '../words';
import { useSession } from './session';
import type { Venue } from './venue';
import log from '../table/Log.module.css';
import styles from './BattleLog.module.css';

/** Moves shown at first, and added by each request for more. */
const PAGE = 120;

interface MoveLinesProps {
  move: SeenMove;
  venue: Venue;
  /** The event whose line is open. */
  open: number | undefined;
  onOpen: (id: number, at: number, concern: Concern) => void;
}

function showWhole(why: HTMLElement | null): void {
  why?.parentElement?.scrollIntoView({ block: 'nearest' });
}

const MoveLines = memo(function MoveLines({ move, venue, open, onOpen }: MoveLinesProps): ReactElement {
  const table = useTable();
  return (
    <>
      {logLines(move.events).map((line) => {
        const { at, event, text, rule } = line;
        const words = <Words text={text} />;
        if (event.kind === 'turn') {
          return (
            <h3 key={at} style={inColourOf(table, event.side)}>
              {words}
            </h3>
          );
        }
        if (!rule) return <p key={at}>{words}</p>;
        return (
          <div
            key={at}
            className={move.events[at - 1]?.kind === 'combat' ? `${log.line} ${log.headline}` : log.line}
            data-part="line"
          >
            <button aria-expanded={at === open} onClick={() => onOpen(move.id, at, line)}>
              <span>{words}</span> <small>{rule}</small>
            </button>
            {at === open && (
              <div className={styles.why} data-part="why" ref={showWhole}>
                <RuleText rule={rule} />
                {event.kind === 'cue' && event.table && <LookupTable table={event.table} />}
                <a href={venue.replayAddress({ move: move.id, event: at })}>{t('log.inspect')}</a>
              </div>
            )}
          </div>
        );
      })}
    </>
  );
});

/** Between two players it tells only what both know, whoever holds the device. */
export function BattleLog({ onConcern }: { onConcern: (concern: Concern | undefined) => void }): ReactElement {
  const { open, session } = useSession();
  const line = open.moves;
  const [opened, setOpened] = useState<{ id: number; at: number }>();
  const [most, setMost] = useState(PAGE);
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
      {line.slice(-most).map((move) => (
        <MoveLines
          key={move.id}
          move={move}
          venue={session.venue}
          open={opened?.id === move.id ? opened.at : undefined}
          onOpen={onOpen}
        />
      ))}
    </div>
  );
}

import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { NOBODY } from '../../engine/board';
import { logLines } from '../../engine/log';
import { lineTo, moveAt, type Move, type MoveId } from '../../engine/record';
import { eventFor, type Viewer } from '../../engine/view';
import { address } from '../address';
import type { Concern } from '../table/hints';
import { LookupTable } from '../table/LookupTable';
import { inColourOf, useTable } from '../table/table';
import { RuleText, Words } from '../table/Words';
import { t } from '../words';
import { useSession } from './session';

/** Moves shown at first, and added by each request for more. */
const PAGE = 120;

interface MoveLinesProps {
  id: MoveId;
  move: Move;
  viewer: Viewer;
  matchId: string;
  /** The event whose line is open. */
  open: number | undefined;
  onOpen: (id: MoveId, at: number, concern: Concern) => void;
}

function showWhole(why: HTMLElement | null): void {
  why?.parentElement?.scrollIntoView({ block: 'nearest' });
}

const MoveLines = memo(function MoveLines({ id, move, viewer, matchId, open, onOpen }: MoveLinesProps): ReactElement {
  const table = useTable();
  return (
    <>
      {logLines(move.events.map((event) => eventFor(viewer, event))).map((line) => {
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
          <div key={at} className={move.events[at - 1]?.kind === 'combat' ? 'line headline' : 'line'}>
            <button aria-expanded={at === open} onClick={() => onOpen(id, at, line)}>
              <span>{words}</span> <small>{rule}</small>
            </button>
            {at === open && (
              <div className="why" ref={showWhole}>
                <RuleText rule={rule} />
                {event.kind === 'cue' && event.table && <LookupTable table={event.table} />}
                <a href={address('replay', matchId, { move: id, event: at })}>{t('log.inspect')}</a>
              </div>
            )}
          </div>
        );
      })}
    </>
  );
});

/** With hidden hands it tells only what both players know, whoever holds the device. */
export function BattleLog({ onConcern }: { onConcern: (concern: Concern | undefined) => void }): ReactElement {
  const { match, viewer, session } = useSession();
  const { record } = match;
  const [opened, setOpened] = useState<{ id: MoveId; at: number }>();
  const [most, setMost] = useState(PAGE);
  const scroller = useRef<HTMLDivElement>(null);
  const line = useMemo(() => lineTo(record), [record]);
  const onOpen = useMemo(
    () => (id: MoveId, at: number, concern: Concern) => {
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
      const why = element.querySelector<HTMLElement>('.why');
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
    <div ref={scroller} className="panel log" role="log" aria-label={t('log')}>
      {line.length > most && <button onClick={() => setMost(most + PAGE)}>{t('log.earlier')}</button>}
      {line.slice(-most).map((id) => (
        <MoveLines
          key={id}
          id={id}
          move={moveAt(record, id)}
          viewer={viewer === 'all' ? viewer : NOBODY}
          matchId={session.umpire.keeper.id}
          open={opened?.id === id ? opened.at : undefined}
          onOpen={onOpen}
        />
      ))}
    </div>
  );
}

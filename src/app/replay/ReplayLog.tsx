import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { boardFor } from '../../engine/view/view';
import { SIDES, type Piece, type PieceId } from '../../engine/state/board';
import { Select, type Option } from '../common/Picker';
import { LineWords } from '../table/LineWords';
import { useTable } from '../table/table';
import { t } from './words';
import { keepInView } from './keep-in-view';
import { KINDS, lineAt, noteAt, roundOfTurnAt } from './steps';
import { useStudio } from './studio';
import log from '../table/Log.module.css';
import styles from './ReplayLog.module.css';

/** Lines are drawn a page at a time, with a page either side of the current one. */
const PAGE = 40;

function Filters(): ReactElement {
  const { studio, timeline, filter, viewer } = useStudio();
  const { say, setting } = useTable();
  const pieces = useMemo(() => {
    const added = timeline.events.flatMap((event) => (event.kind === 'add' ? [event.piece] : []));
    // X6.1: a piece that is still a secret has no name yet.
    const known = boardFor(viewer, timeline.boardAt(timeline.last)).pieces;
    return [...timeline.record.start.pieces, ...added].filter(({ id }) => known[id]!.type !== '');
  }, [timeline, viewer]);
  const { grid } = setting.map;
  const optionFor = ({ id, hex, side }: Piece): Option<PieceId> => {
    const name = say({ piece: id });
    return [id, grid.has(hex) ? t('filter.from', { name, hex: grid.label(hex) }) : name, say({ side })];
  };
  return (
    <div className={styles.filters}>
      <Select
        label={t('filter.kind')}
        value={filter.kind}
        options={KINDS.map((kind) => [kind, t(`filter.${kind}`)])}
        onChange={(kind) => studio.setFilter({ ...filter, kind })}
      />
      <Select<PieceId | ''>
        label={t('filter.piece')}
        value={filter.piece ?? ''}
        options={[
          ['', t('filter.anyPiece')],
          ...SIDES.flatMap((side) => pieces.filter((it) => it.side === side).map(optionFor)),
        ]}
        onChange={(piece) => studio.setFilter({ ...filter, piece: piece === '' ? undefined : piece })}
      />
    </div>
  );
}

/** The log of the line being watched. A click on a line goes to it. */
export function ReplayLog(): ReactElement {
  const { studio, timeline, step, stops, viewer } = useStudio();
  const list = useRef<HTMLDivElement>(null);
  const shown = stops.step;
  const nearest = Math.max(
    0,
    shown.findLastIndex((at) => at <= step),
  );
  const from = Math.max(0, (Math.floor(nearest / PAGE) - 1) * PAGE);
  const [earlier, later] = [shown[from - 1], shown[from + 3 * PAGE]];
  useEffect(() => keepInView(list.current), [shown, step]);

  return (
    <>
      <Filters />
      <div
        ref={list}
        className={`${log.log} ${styles.log}`}
        data-part="log"
        role="log"
        aria-live="off"
        aria-label={t('log')}
      >
        {shown.length === 0 && <p>{t('filter.nothing')}</p>}
        {earlier !== undefined && <button onClick={() => studio.seek(earlier)}>{t('story.earlier')}</button>}
        {shown.slice(from, from + 3 * PAGE).map((at) => {
          const line = lineAt(timeline, at, viewer);
          const note = noteAt(timeline, at);
          const kind =
            line?.event.kind === 'turn' ? styles.turn : timeline.steps[at]!.combat?.first === at ? log.headline : '';
          return (
            <div
              key={at}
              className={`${log.line} ${kind}`}
              data-part="line"
              aria-current={at === shown[nearest] ? 'step' : undefined}
            >
              <button onClick={() => studio.seek(at)}>
                <span>
                  {line ? (
                    <LineWords line={line} round={roundOfTurnAt(timeline, at)} />
                  ) : (
                    t(at === 0 ? 'replay.start' : 'replay.unseen')
                  )}
                  {note && <em> {note.name ?? t('note.title')}</em>}
                </span>
              </button>
            </div>
          );
        })}
        {later !== undefined && <button onClick={() => studio.seek(later)}>{t('story.later')}</button>}
      </div>
    </>
  );
}

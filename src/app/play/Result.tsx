import { useState, type ReactElement } from 'react';
import { NOBODY, SIDES, trackOf, type Board } from '../../engine/state/board';
import type { GameEvent } from '../../engine/state/events';
import { gradeOf } from '../../engine/special/progress';
import { diceStatsOf } from '../../engine/replay/dice-stats';
import { text } from '../../engine/text/text';
import { address } from '../address';
import { Onward } from '../on-demand';
import { Dialog } from '../common/Dialog';
import { beginMatch } from '../storage/begin';
import { inColourOf, seatName, useTable } from '../table/table';
import { Icon, SideTag, Words } from '../table/Words';
import { t } from '../words';
import { useSession } from './session';
import { verdictOf } from './verdict';
import styles from './Result.module.css';

function Tally({ board, events }: { board: Board; events: readonly GameEvent[] }): ReactElement {
  const { look, say } = useTable();
  const luck = diceStatsOf(events, look.meanings);
  const rows = look.tracks.map(({ id }) => [
    say(text(`track.${id}`)),
    ...SIDES.map((side) => trackOf(board, id, side)),
  ]);
  if (luck.some(({ dice }) => dice > 0)) {
    rows.push(
      [t('result.dice'), ...luck.map(({ dice }) => dice)],
      [t('result.expected'), ...luck.map(({ expected }) => expected.toFixed(1))],
      [t('result.actual'), ...luck.map(({ actual }) => actual)],
    );
  }
  return (
    <table className={styles.tally}>
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              <SideTag side={side} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, side) => (
              <td key={side}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Result({ board, events }: { board: Board; events: readonly GameEvent[] }): ReactElement | null {
  const { session } = useSession();
  const table = useTable();
  const [open, setOpen] = useState(true);
  if (!open) return null;

  const winner = board.outcome?.winner ?? NOBODY;
  const grade = gradeOf(table.known.scenario, board);
  const emblem = table.look.tracks[0]?.icon;
  const { setting, hands, players, far } = session.venue;
  const { computers } = table;
  // Unnamed players get names here, since nothing else would show that they had changed seats.
  const names = SIDES.map((side) => players[side] || (computers ? '' : t('player', { number: side + 1 })));
  const swapped = { hands, players: names.toReversed(), computers: computers?.toReversed() };
  return (
    <Dialog title={t('result')} className={styles.result} part="result" centred onClose={() => setOpen(false)}>
      <div className={styles.verdict} data-part="verdict" style={inColourOf(table, winner)}>
        {emblem && <Icon path={emblem} />}
        <p>{winner === NOBODY ? t('result.draw') : t('result.wins', { name: seatName(table, winner) })}</p>
        {grade && <p className={styles.grade}>{grade}</p>}
      </div>
      {(board.outcome?.reason ?? verdictOf(events)).map((why, index) => (
        <p key={index}>
          <Words text={why} />
        </p>
      ))}
      <Tally board={board} events={events} />
      {far && <far.Ending />}
      <Onward venue={session.venue} />
      <footer>
        <a className="button" href={address()}>
          {t('toLibrary')}
        </a>
        {far ? (
          <far.Rematch />
        ) : (
          <button className={styles.rematch} onClick={() => void beginMatch(setting, swapped)}>
            {t('result.rematch')}
          </button>
        )}
        <a className="button" href={session.venue.replayAddress({ review: 1 })}>
          {t('result.review')}
        </a>
        <a className="button main" href={session.replayAddress}>
          {t('watchReplay')}
        </a>
      </footer>
    </Dialog>
  );
}

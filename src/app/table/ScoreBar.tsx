import type { ReactElement, ReactNode } from 'react';
import { roundLimit, text, timeOf, trackOf, type Board, type SideId, type TrackLook } from '../../engine';
import { address } from '../address';
import { ToolLink } from '../common/Tool';
import { t } from '../words';
import { useTable } from './table';
import { Icon, SideTag } from './Words';
import styles from './ScoreBar.module.css';

/** A longer goal is shown as a number. */
const MOST_ICONS = 8;

function Track({ track, side, board }: { track: TrackLook; side: SideId; board: Board }): ReactElement {
  const { say } = useTable();
  const [value, goal = 0] = [trackOf(board, track.id, side), track.goal?.[side]];
  const name = say(text(`track.${track.id}`));
  const label = goal > 0 ? t('track.of', { name, value, goal }) : t('track', { name, value });
  const icons = goal <= MOST_ICONS ? goal : 0;
  return (
    <span className={styles.track} role="img" aria-label={label} title={label}>
      {Array.from({ length: icons }, (_, index) => (
        <span key={index} className={index < value ? `${styles.pip} ${styles.won}` : styles.pip}>
          <Icon path={track.icon} />
        </span>
      ))}
      <span className={styles.figure}>
        <Icon path={track.icon} />
        {goal > 0 ? `${value}/${goal}` : value}
      </span>
    </span>
  );
}

function Score({ side, board }: { side: SideId; board: Board }): ReactElement {
  const { look } = useTable();
  return (
    <div
      className={board.turn.side === side && !board.outcome ? `${styles.score} ${styles.toMove}` : styles.score}
      data-part="score"
    >
      <SideTag side={side} />
      {look.tracks.map((track) => (
        <Track key={track.id} track={track} side={side} board={board} />
      ))}
    </div>
  );
}

export function ScoreBar({ board, children }: { board: Board; children?: ReactNode }): ReactElement {
  const { known } = useTable();
  const { title, subtitle, triggers } = known.scenario;
  const { by, number } = timeOf(known.scenario, board);
  const rounds = triggers?.length ? roundLimit(known) : undefined;
  const turn =
    board.turn.number > 0 && (rounds ? t('round.of', { number: Math.min(number, rounds), rounds }) : t(by, { number }));
  return (
    <header className={styles.scoreBar} data-part="score-bar">
      <ToolLink glyph="home" label={t('toLibrary')} href={address()} />
      <Score side={0} board={board} />
      <div className={styles.heading} data-part="heading">
        <h1>{title}</h1>
        <p>
          {subtitle && <span className={styles.subtitle}>{subtitle}</span>}
          <span>{turn}</span>
        </p>
      </div>
      <Score side={1} board={board} />
      <div className={styles.tools}>{children}</div>
    </header>
  );
}

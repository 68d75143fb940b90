import type { ReactElement } from 'react';
import { plateOf } from '../theme/plates';
import { text, type Piece, type Text } from '../../../engine';
import { isLost, isOffTable, pipsOf, postOf, qualityOf } from '../rules/command';
import { generalsOf, is } from '../rules/pieces';
import { inColourOf, Round, useTable, type Showing } from '../../../app/panels';
import styles from './Staff.module.css';

function stateOf(general: Piece): Text | undefined {
  if (isLost(general)) return text('zone.lost');
  if (isOffTable(general)) return text('zone.off-table');
  return is(general, 'spurred') ? text('marker.spurred') : undefined;
}

function General({ general, inspect }: { general: Piece; inspect: Showing['inspect'] }): ReactElement {
  const { say } = useTable();
  const count = pipsOf(general);
  const state = stateOf(general);
  return (
    <li>
      <button
        disabled={isLost(general) || !inspect}
        data-lost={isLost(general)}
        onClick={() => inspect?.({ hex: postOf(general), piece: general.id })}
      >
        <svg viewBox="-21 -21 42 42" data-side={general.side} aria-hidden>
          <path d={plateOf(Number(general.props.command))} />
        </svg>
        <b>{say({ piece: general.id })}</b>
        <small data-plain={!state}>{say(state ?? text(`quality.${qualityOf(general)}`))}</small>
        <span className={styles.pips} role="img" aria-label={say(text('pips', { count }))}>
          {Array.from({ length: count }, (_, pip) => (
            <i key={pip} />
          ))}
        </span>
      </button>
    </li>
  );
}

/** The round, the phase, and the active side's generals with the PIPs that they have left. */
export function Staff({ board, inspect }: Showing): ReactElement {
  const table = useTable();
  const { side } = board.turn;
  return (
    <section className={`panel ${styles.staff}`} aria-label={table.say(text('staff'))} style={inColourOf(table, side)}>
      <Round board={board} />
      <ul>
        {generalsOf({ board }, side).map((general) => (
          <General key={general.id} general={general} inspect={inspect} />
        ))}
      </ul>
    </section>
  );
}

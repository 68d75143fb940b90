import { useState, type ReactElement } from 'react';
import { battleOn } from '../rules/battle';
import type { Showing } from '../../../app/panels';
import { useAskFor } from './asked-for';
import { BattleTable } from './BattleTable';
import { FactionChoice } from './FactionChoice';
import { openingOf, unitToLayFor } from './fighting';
import { KnownOrders } from './KnownOrders';
import { asks, useStarfall } from './table';
import styles from './Over.module.css';

/** What lies over the map. A battle table that has been folded away comes back at the battle's next decision. */
export function Over(showing: Showing): ReactElement {
  const { t } = useStarfall();
  const { board, events, deciding } = showing;
  const [foldedAt, setFoldedAt] = useState<string>();
  useAskFor(unitToLayFor(showing));
  if (deciding && asks(deciding, 'pickFaction')) return <FactionChoice deciding={deciding} />;

  const battle = battleOn(board);
  const opening = openingOf(events);
  const moment = battle?.over || !deciding ? `battle ${opening}` : `at ${events.length}`;
  const folded = foldedAt === moment;
  return (
    <>
      <KnownOrders board={board} />
      {battle && !folded && (
        <BattleTable key={opening} battle={battle} onFold={() => setFoldedAt(moment)} {...showing} />
      )}
      {battle && folded && (
        <button className={styles.unfold} data-part="unfold" onClick={() => setFoldedAt(undefined)}>
          {t('battle')}
        </button>
      )}
    </>
  );
}

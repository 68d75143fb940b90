import type { ReactElement } from 'react';
import { text, type Decision } from '../../../engine';
import type { Action } from '../rules/game';
import { Round, useTable, type Showing } from '../../../app/panels';
import styles from './Phases.module.css';

/** The next man who can act, after the one picked. */
function nextMan({ choices, prompt }: Decision): Decision['choices'][number] | undefined {
  const others = choices.filter(({ action }) => (action as Action).kind === 'select');
  return others.find(({ action }) => (action as Action).piece! > (prompt.selected?.[0] ?? -1)) ?? others[0];
}

/** Where the battle stands: the round, the phase, and a way to step through the men who can act. */
export function Phases({ board, deciding }: Showing): ReactElement {
  const { say } = useTable();
  const next = deciding && nextMan(deciding.decision);
  return (
    <section className={`panel ${styles.phases}`} data-part="phases" aria-label={say(text('panel.phases'))}>
      <Round board={board}>
        <button data-repeats disabled={!next} onClick={() => next && deciding?.choose(next)}>
          {say(text('panel.next'))}
        </button>
      </Round>
    </section>
  );
}

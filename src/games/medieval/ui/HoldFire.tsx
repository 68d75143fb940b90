import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { text } from '../../../engine';
import { useTable, type Showing } from '../../../app/panels';
import styles from './HoldFire.module.css';

/** Spares a question for every enemy who moves. The shots are kept, and offered when Movement ends (M5.2). */
export function HoldFire({ board, deciding }: Showing): ReactElement | null {
  const { say } = useTable();
  const [heldIn, setHeldIn] = useState<number>();
  const decision = deciding?.decision;
  const hold = decision?.prompt.kind === 'intercept' && decision.choices.find(({ standing }) => standing === 'never');
  const held = heldIn === board.turn.number;

  const answer = useEffectEvent(() => hold && deciding?.choose(hold));
  useEffect(() => {
    if (held && hold) answer();
  }, [held, hold]);

  if (!hold || held) return null;
  return (
    <button className={styles.hold} data-part="hold-fire" onClick={() => setHeldIn(board.turn.number)}>
      {say(text('panel.holdFire'))}
    </button>
  );
}

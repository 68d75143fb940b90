import { useState, type ReactElement } from 'react';
import type { Roll } from '../../engine/state/events';
import { Dialog } from '../common/Dialog';
import { Tooltip } from '../common/Tooltip';
import { Die } from '../table/Dice';
import { Words } from '../table/Words';
import { t } from '../words';
import { useSession } from './session';
import styles from './DicePicker.module.css';

/** Lets a designer say how each die of a roll falls. */
export function DicePicker({ roll }: { roll: Roll }): ReactElement {
  const { session } = useSession();
  const [faces, setFaces] = useState<number[]>([]);
  const full = faces.length === roll.count;
  return (
    <Dialog title={t('setDice')} onClose={() => session.picker.cancel()}>
      <p>
        <Words text={roll.purpose} />
      </p>
      <div className={styles.dice} role="group" aria-label={t('setDice.set')}>
        {Array.from({ length: roll.count }, (_, index) => {
          const face = faces[index];
          if (face === undefined) return <span key={index} className={styles.blank} />;
          return (
            <Tooltip key={index} text={t('setDice.takeBack')}>
              <button onClick={() => setFaces(faces.toSpliced(index, 1))}>
                <Die die={roll.die} face={face} meaning={roll.meanings[face]} />
              </button>
            </Tooltip>
          );
        })}
      </div>
      <p className="faint">{full ? t('setDice.full') : t('setDice.left', { count: roll.count - faces.length })}</p>
      <div className={styles.dice} role="group" aria-label={t('setDice.faces')} data-repeats>
        {roll.meanings.map((meaning, face) => (
          <button key={face} disabled={full} onClick={() => setFaces([...faces, face])}>
            <Die die={roll.die} face={face} meaning={meaning} />
          </button>
        ))}
      </div>
      <footer>
        <button className="main" disabled={!full} onClick={() => session.setDice(faces)}>
          {t('setDice.use')}
        </button>
      </footer>
    </Dialog>
  );
}

import type { ReactElement } from 'react';
import type { Path } from '../../../formats/places';
import { startsWith } from '../../../formats/paths';
import { useWorkshop } from '../store';
import styles from './Special.module.css';

/** What `validate` says of some parts of the draft, to stand beside them. */
export function Findings({ about }: { about: readonly Path[] }): ReactElement[] {
  const { flaws, warnings } = useWorkshop();
  const found = [...flaws, ...warnings].filter(({ path }) => about.some((start) => startsWith(path, start)));
  return [...new Map(found.map((flaw) => [flaw.message, flaw])).values()].map((flaw) => (
    <small key={flaw.message} className={styles.finding} data-warning={warnings.includes(flaw)}>
      {flaw.message}
    </small>
  ));
}

import { useEffect, type ReactElement } from 'react';
import { create } from 'zustand';
import { LEVELS } from '../../engine/record/seating';
import { notifyOfFailure } from '../common/Notices';
import type { Win } from '../storage/database';
import { listWins } from '../storage/wins';
import { t } from './words';
import styles from './Won.module.css';

const useKnown = create<{ wins: Win[] }>(() => ({ wins: [] }));

/** Reads what has been won for every `Won` on the page, and again whenever `additions` changes. */
export function useWins(additions: number): void {
  useEffect(() => void listWins().then((wins) => useKnown.setState({ wins }), notifyOfFailure), [additions]);
}

interface WonProps {
  kind: Win['kind'];
  of: { ruleset: string; title: string; sides: readonly { name: string }[] };
}

/** A medal for each side that has beaten the computer, with a star for each level up to the best. */
export function Won({ kind, of: { ruleset, title, sides } }: WonProps): ReactElement | null {
  const here = useKnown().wins.filter((win) => win.kind === kind && win.ruleset === ruleset && win.title === title);
  const medals = sides.flatMap(({ name: side }, index) => {
    const level = LEVELS.findLast((each) => here.some((win) => win.side === side && win.level === each));
    if (!level) return [];
    const words = t('won', { side, level: t(`won.${level}`) });
    return (
      <span key={index} role="img" aria-label={words} title={words} data-level={level}>
        <b>{'★'.repeat(LEVELS.indexOf(level) + 1)}</b> {side} · {t(`won.${level}`)}
      </span>
    );
  });
  return medals.length > 0 ? <span className={styles.won}>{medals}</span> : null;
}

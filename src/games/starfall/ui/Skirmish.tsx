import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { same, SIDES } from '../../../engine';
import type { Fighting } from './fighting';
import { Laid } from './Laid';
import { Sums, Verdict } from './Sums';
import { inColour, useStarfall } from './table';
import { Unit } from './Unit';
import styles from './Skirmish.module.css';

/** One skirmish: each side's units, cards and sums, facing each other. */
export function Skirmish({ skirmish, ...fighting }: Fighting & { skirmish: number }): ReactElement {
  const { battle, deciding } = fighting;
  const { look, say, t } = useStarfall();
  const row = useRef<HTMLElement>(null);
  const { stage, lines } = battle.skirmishes[skirmish]!;
  const decision = deciding?.decision;
  const asked = !battle.over && lines.every(({ front }) => decision?.prompt.pieces?.includes(front));
  const fight = decision?.choices.find(({ action }) => same(action, { kind: 'fight', skirmish }));

  // Where nobody was asked to reinforce, the losses wait until the cards have turned and the sums are built.
  const [lingered, setLingered] = useState(false);
  if (stage === 'revealed' && !lingered) setLingered(true);

  useEffect(() => {
    if (asked || stage === 'revealed') row.current?.scrollIntoView({ block: 'nearest' });
  }, [asked, stage]);

  return (
    <section
      ref={row}
      className={clsx(styles.skirmish, asked && styles.asked, !lingered && styles.sudden)}
      data-part="skirmish"
      aria-label={t('skirmish', { number: skirmish + 1 })}
      data-units={lines.map(({ front }) => front).join(' ')}
    >
      {SIDES.map((side) => {
        const seat = { side, skirmish };
        const { front, supporters } = lines[side]!;
        return (
          <div key={side} className={styles.line} style={inColour(look.sides[side]!.colour)}>
            <div className={styles.units}>
              {[front, ...supporters].map((id) => (
                <Unit key={id} id={id} {...fighting} />
              ))}
            </div>
            <Laid seat={seat} asked={asked && decision?.side === side} {...fighting} />
            {stage !== 'waiting' && <Sums seat={seat} {...fighting} />}
            {stage !== 'waiting' && <Verdict seat={seat} {...fighting} />}
          </div>
        );
      })}
      {fight ? (
        <button
          className={clsx('main', styles.number)}
          aria-label={say(fight.label)}
          onClick={() => deciding?.choose(fight)}
        >
          {t('skirmish.fight')}
        </button>
      ) : (
        <span className={styles.number} aria-hidden>
          {skirmish + 1}
        </span>
      )}
    </section>
  );
}

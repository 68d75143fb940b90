import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { facing, lineOf, type Term } from '../rules/battle';
import type { Seat } from '../rules/game';
import { signs } from '../theme/icons';
import { cardText } from '../rules/sides';
import { termReason, total } from '../rules/sums';
import { Icon } from '../../../app/panels';
import type { Fighting } from './fighting';
import { useStarfall } from './table';
import shared from './shared.module.css';
import styles from './Sums.module.css';

/** Its place in the order in which things appear. */
function beat(index: number): CSSProperties {
  return { '--beat': index } as CSSProperties;
}

/** S6.4: one side's attack and health, a term at a time. */
export function Sums({ battle, seat }: Fighting & { seat: Seat }): ReactElement {
  const { say, t } = useStarfall();
  const { terms, reinforcement } = lineOf(battle, seat);
  const source = ({ why, card, unit }: Term): string =>
    t(`term.${why}`, { card: card ? say(cardText(card)) : '', unit: unit === undefined ? '' : say({ piece: unit }) });
  return (
    <div className={styles.sums}>
      {(['attack', 'health'] as const).map((stat) => {
        const own = terms.filter((term) => term.stat === stat);
        return (
          <div key={stat} className={clsx(styles.sum, shared[stat])} role="group" aria-label={t(`stat.${stat}`)}>
            <b key={total(own, stat)} className={shared.appear} style={beat(reinforcement ? -2 : own.length)}>
              <Icon path={signs[stat]} />
              {total(own, stat)}
            </b>
            <ul>
              {own.map((term, index) => (
                <li
                  key={`${term.why} ${term.card} ${term.unit}`}
                  className={clsx(shared.appear, term.amount === 0 && styles.void)}
                  style={beat(term.card === reinforcement ? -3 : index)}
                  title={say(termReason(seat.side, term).text)}
                >
                  <span>{index > 0 ? `+${term.amount}` : term.amount}</span> {source(term)}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}

/** S6.5, S7.1: this side's attack against the other's health. Until the skirmish is fought, a card may change it. */
export function Verdict({ battle, seat }: Fighting & { seat: Seat }): ReactElement {
  const { t } = useStarfall();
  const { terms, result, splashes } = lineOf(battle, seat);
  const attack = total(terms, 'attack');
  const health = total(lineOf(battle, facing(seat)).terms, 'health');
  const fought = battle.skirmishes[seat.skirmish]?.stage === 'fought';
  return (
    <p
      className={clsx(styles.verdict, shared.appear, styles[result], fought && styles.final)}
      data-part="skirmish-verdict"
      style={beat(4)}
    >
      <span className={shared.attack}>
        <Icon path={signs.attack} />
        {attack}
      </span>
      {attack > health ? '>' : attack < health ? '<' : '='}
      <span className={shared.health}>
        <Icon path={signs.health} />
        {health}
      </span>
      <b>{t(`verdict.${result}`)}</b>
      {splashes && <b className={styles.splash}>{t('verdict.splash')}</b>}
      {!fought && <small>{t('verdict.ifItStands')}</small>}
    </p>
  );
}

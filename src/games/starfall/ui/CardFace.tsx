import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { text } from '../../../engine';
import { abilitiesText } from '../rules/facts';
import { signs } from '../theme/icons';
import { Icon } from '../../../app/panels';
import { useAskedFor } from './asked-for';
import { inColour, useStarfall } from './table';
import shared from './shared.module.css';
import styles from './CardFace.module.css';

/** S4.2: icons, major and minor values, and the ability. A screen reader is given the same in a sentence. */
export function CardFace({ face, minor }: { face: string; minor?: boolean }): ReactElement {
  const { setting, look, say, t } = useStarfall();
  const card = setting.rules.cards[face];
  const { name = text(`card.${face}`), icon = signs.unknown, colour, effect = '' } = look.cards[face] ?? {};
  const icons = card && 'icons' in card ? card.icons : [];
  const unit = useAskedFor();
  const counts = unit === undefined || card?.type !== 'combat' ? undefined : icons.includes(unit) ? 'major' : 'minor';
  const [large, small] = (minor ?? counts === 'minor') ? (['minor', 'major'] as const) : (['major', 'minor'] as const);
  return (
    <span
      className={clsx(styles.card, card && styles[card.type], minor && styles.minor)}
      data-counts={counts}
      style={inColour(colour)}
      role="img"
      aria-label={`${say(name)}. ${say(effect)}`}
      title={say(effect)}
    >
      <span className={styles.inside}>
        <span className={styles.art}>
          <Icon path={icon} />
        </span>
        <strong>{say(name)}</strong>
        <span className={styles.matches}>
          {card?.type === 'reinforcement' && card.specialty && <i>◆</i>}
          {icons.map((type) => (
            <Icon key={type} path={look.pieces[type]?.icon ?? signs.unknown} />
          ))}
        </span>
        {card?.type === 'combat' ? (
          <span className={styles.values}>
            {(['attack', 'health'] as const).map((stat) => (
              <span key={stat} className={shared[stat]}>
                <Icon path={signs[stat]} />
                <b>{card[large][stat]}</b>
              </span>
            ))}
            <small>{`${card[small].attack}/${card[small].health}`}</small>
          </span>
        ) : (
          card && <span className={styles.type}>{t(`card.${card.type}`)}</span>
        )}
        <span className={styles.ability}>{card && say(abilitiesText(card))}</span>
      </span>
    </span>
  );
}

import type { ReactElement } from 'react';
import { text } from '../../../engine';
import { abilitiesText } from '../rules/facts';
import { signs } from '../theme/icons';
import { Icon } from '../../../app/panels';
import { useAskedFor } from './asked-for';
import { inColour, useStarfall } from './table';

/** S4.2: icons, major and minor values, and the ability. A screen reader is given the same in a sentence. */
export function CardFace({ face }: { face: string }): ReactElement {
  const { setting, look, say, t } = useStarfall();
  const card = setting.rules.cards[face];
  const { name = text(`card.${face}`), icon = signs.unknown, colour, effect = '' } = look.cards[face] ?? {};
  const icons = card && 'icons' in card ? card.icons : [];
  const unit = useAskedFor();
  const counts = unit === undefined || card?.type !== 'combat' ? undefined : icons.includes(unit) ? 'major' : 'minor';
  return (
    <span
      className={`sf-card ${card?.type ?? ''}`}
      data-counts={counts}
      style={inColour(colour)}
      role="img"
      aria-label={`${say(name)}. ${say(effect)}`}
      title={say(effect)}
    >
      <span className="sf-card-inside">
        <span className="sf-art">
          <Icon path={icon} />
        </span>
        <strong>{say(name)}</strong>
        <span className="sf-matches">
          {card?.type === 'reinforcement' && card.specialty && <i>◆</i>}
          {icons.map((type) => (
            <Icon key={type} path={look.pieces[type]?.icon ?? signs.unknown} />
          ))}
        </span>
        {card?.type === 'combat' ? (
          <span className="sf-values">
            {(['attack', 'health'] as const).map((stat) => (
              <span key={stat} className={`sf-${stat}`}>
                <Icon path={signs[stat]} />
                <b>{card.major[stat]}</b>
              </span>
            ))}
            <small>{`${card.minor.attack}/${card.minor.health}`}</small>
          </span>
        ) : (
          card && <span className="sf-type">{t(`card.${card.type}`)}</span>
        )}
        <span className="sf-ability">{card && say(abilitiesText(card))}</span>
      </span>
    </span>
  );
}

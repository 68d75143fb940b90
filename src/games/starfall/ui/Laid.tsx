import type { ReactElement } from 'react';
import { cardsIn } from '../../../engine';
import { lineOf } from '../rules/battle';
import type { Seat } from '../rules/game';
import { cardText } from '../rules/sides';
import { combatCardAt, reinforcementAt } from '../rules/zones';
import { Icon, liveryOf } from '../../../app/panels';
import { CardFace } from './CardFace';
import type { Fighting } from './fighting';
import { useStarfall } from './table';

function Back({ emblem, caption }: { emblem: string | undefined; caption?: string }): ReactElement {
  return (
    <span className="sf-back">
      {emblem && <Icon path={emblem} />}
      {caption && <small>{caption}</small>}
    </span>
  );
}

/** One side's cards on a skirmish. One that lies face down is named only for a viewer who knows it. */
export function Laid({
  board,
  battle,
  deciding,
  seat,
  asked,
}: Fighting & { seat: Seat; asked: boolean }): ReactElement {
  const { look, say, t } = useStarfall();
  const { card, reinforcement, blind, terms } = lineOf(battle, seat);
  const emblem = liveryOf(look, board, seat.side)?.emblem;
  const [down] = cardsIn(board, combatCardAt(seat));
  const [extra] = cardsIn(board, reinforcementAt(seat));
  const [held] = asked ? (deciding?.armed?.picks ?? []) : [];
  const caption = (face: string | null): string => (face === null ? '' : say(cardText(face)));
  const turned = (face: string, className: string): ReactElement => (
    <span className={`sf-place sf-turning ${className}`}>
      <CardFace face={face} />
      <Back emblem={emblem} />
    </span>
  );
  const lying = (words: string, className: string): ReactElement => (
    <span
      key={`down ${className}`}
      className={`sf-place sf-lying ${className}`}
      role="img"
      aria-label={`${t('card.faceDown')} ${words}`}
    >
      <Back emblem={emblem} caption={words} />
    </span>
  );

  const combat = (): ReactElement => {
    if (card !== null) return turned(card, terms[0]?.why ?? '');
    if (down || blind) return lying(down ? caption(down.face) : t('card.blind'), '');
    if (!held || !('card' in held)) return <span className="sf-place sf-empty">{t('card.slot')}</span>;
    const label = t('card.confirm', { card: caption(held.card) });
    return (
      <button type="button" className="sf-place sf-trial" aria-label={label} onClick={() => deciding?.pick(held)}>
        <CardFace face={held.card} />
      </button>
    );
  };
  return (
    <div className="sf-laid">
      {combat()}
      {reinforcement !== null ? turned(reinforcement, 'extra') : extra && lying(caption(extra.face), 'extra')}
    </div>
  );
}

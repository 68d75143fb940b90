import { useState, type ComponentProps, type ReactElement } from 'react';
import { cardsIn, enemyOf, NOBODY, type Board } from '../../engine/state/board';
import { same } from '../../engine/state/json';
import { Card } from '../table/Card';
import { sitsOpposite } from '../table/CardRow';
import { useCarried } from '../table/Carried';
import type { Deciding } from '../table/kit';
import { useTable } from '../table/table';
import { t } from '../words';
import { nextTargets } from './picking';
import { useSession } from './session';
import styles from './Hand.module.css';

/** Whether the decider's hand is out of sight, and theirs to ask for. */
export function mayLook({ session, viewer, decision, looking }: ReturnType<typeof useSession>): boolean {
  return session.hotSeat && viewer === NOBODY && decision !== undefined && !decision.prompt.private && !looking;
}

type PlayableProps = ComponentProps<typeof Card> & Pick<HandProps, 'deciding' | 'onPoint'> & { face: string };

function Playable({ deciding, onPoint, ...card }: PlayableProps): ReactElement {
  const { face, owner, opposite } = card;
  const { handlers, ghost } = useCarried(deciding, { card: face }, <Card {...{ face, owner, opposite }} />);
  return (
    <>
      <Card
        {...card}
        {...handlers}
        onClickCapture={() => onPoint(undefined)}
        onPointerEnter={() => onPoint(face)}
        onPointerLeave={() => onPoint(undefined)}
      />
      {ghost}
    </>
  );
}

interface HandProps {
  deciding: Deciding | undefined;
  board: Board;
  turned: boolean;
  /** The card under the pointer or the focus. */
  onPoint: (face: string | undefined) => void;
}

/** The hand of whoever is deciding, or of the one person playing. With open hands, the other's is a click away. */
export function Hand({ board, turned, onPoint, deciding }: HandProps): ReactElement {
  const state = useSession();
  const { session, view, decision, picks, armed, looking, viewer, awaited } = state;
  const { look, say, setting } = useTable();
  const [peekedAt, setPeekedAt] = useState<unknown>();
  const own = session.person ?? decision?.side ?? Math.max(0, board.turn.side);
  const side = peekedAt === view ? enemyOf(own) : own;
  const choices = side === own && awaited === undefined ? (decision?.choices ?? []) : [];
  const offered = [...nextTargets(choices, picks), ...nextTargets(choices, [])];
  const chosen = [...picks, ...(armed?.picks ?? [])];
  const cards = cardsIn(board, look.hands[side] ?? '');
  const name = t('hand.of', { side: say({ side }) });

  return (
    <section className={styles.hand} data-part="hand" aria-label={name}>
      <div className={styles.cards} data-part="cards">
        {cards.map(({ face }, index) => {
          const target = { card: face ?? '' };
          const playable = face !== null && offered.some((each) => same(each, target));
          const first = cards.findIndex((card) => card.face === face) === index;
          const card = { owner: side, opposite: sitsOpposite(setting, side, turned) };
          const pressed = first && chosen.some((each) => same(each, target));
          return playable ? (
            <Playable key={index} {...{ ...card, face, deciding, onPoint }} aria-pressed={pressed} />
          ) : (
            <Card key={index} {...card} face={face} />
          );
        })}
      </div>
      <div className={styles.handTools} data-part="hand-tools">
        <h2>{name}</h2>
        {mayLook(state) && <button onClick={() => session.look(true)}>{t('hand.look')}</button>}
        {looking && <button onClick={() => session.look(false)}>{t('hand.hide')}</button>}
        {viewer === 'all' && (
          <button className="quiet" onClick={() => setPeekedAt(side === own ? view : undefined)}>
            {t('hand.show', { side: say({ side: enemyOf(side) }) })}
          </button>
        )}
      </div>
    </section>
  );
}

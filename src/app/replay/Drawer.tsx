import { useEffect, useState, type ReactElement } from 'react';
import type { Spot } from '../../battlefield/contract';
import { cardsIn, SIDES } from '../../engine/state/board';
import { Tabs } from '../common/Tabs';
import type { Showing } from '../table/kit';
import { Card } from '../table/Card';
import { sitsOpposite } from '../table/CardRow';
import { Details } from '../table/Details';
import { useTable } from '../table/table';
import { t } from './words';
import { Branches } from './Branches';
import { ReplayLog } from './ReplayLog';
import { ReviewPanel } from './review/ReviewPanel';
import { useStudio } from './studio';
import styles from './Drawer.module.css';

const TABS = ['story', 'review', 'branches', 'cards', 'details'] as const;

function Cards({ board, turned }: Pick<Showing, 'board'> & { turned: boolean }): ReactElement {
  const { look, say, setting } = useTable();
  const groups = [
    { name: t('card.inPlay'), side: board.turn.side, cards: look.inPlay.flatMap((zone) => cardsIn(board, zone)) },
    ...SIDES.map((side) => ({
      name: t('hand.of', { side: say({ side }) }),
      side,
      cards: cardsIn(board, look.hands[side] ?? ''),
    })),
  ];
  return (
    <div className="panel">
      {groups.map(
        ({ name, side, cards }) =>
          cards.length > 0 && (
            <section key={name} className={styles.hand} aria-label={name}>
              <h3>{name}</h3>
              {cards.map(({ face, owner }, index) => (
                <Card key={index} face={face} owner={owner} opposite={sitsOpposite(setting, side, turned)} />
              ))}
            </section>
          ),
      )}
    </div>
  );
}

/** The lower part of the side column: one of several panels. A tap on the board turns to its details. */
export function Drawer(props: { showing: Showing; tapped: Spot | undefined; turned: boolean }): ReactElement {
  const { showing, tapped, turned } = props;
  const { studio } = useStudio();
  const { look } = useTable();
  const [picked, setPicked] = useState<{ tab: (typeof TABS)[number]; since?: Spot }>({
    tab: studio.source.review ? 'review' : 'story',
  });
  const tab = tapped && tapped !== picked.since ? 'details' : picked.tab;
  useEffect(() => studio.setReviewing(tab === 'review'), [studio, tab]);
  const absent = {
    review: studio.source.excerpt,
    branches: studio.source.excerpt,
    cards: look.hands.length === 0,
    story: false,
    details: false,
  };
  return (
    <div className={styles.drawer}>
      <Tabs
        label={t('drawer')}
        look="underlined"
        value={tab}
        options={TABS.filter((each) => !absent[each]).map((each) => [each, t(`tab.${each}`)])}
        onChange={(each) => setPicked({ tab: each, since: tapped })}
      >
        {tab === 'story' && <ReplayLog />}
        {tab === 'review' && <ReviewPanel />}
        {tab === 'branches' && <Branches />}
        {tab === 'cards' && <Cards board={showing.board} turned={turned} />}
        {tab === 'details' && <Details board={showing.board} spot={showing.spot} />}
      </Tabs>
    </div>
  );
}

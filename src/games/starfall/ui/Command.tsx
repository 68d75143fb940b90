import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { cardsIn, roundOf, SIDES, text, type Board, type SideId } from '../../../engine';
import { traitTexts, typesOf } from '../rules/facts';
import { BATTLE_PHASES } from '../rules/game';
import { cardText, factionOf } from '../rules/sides';
import { deckOf, discardsOf, handOf } from '../rules/zones';
import { Icon, Round, type Showing } from '../../../app/panels';
import { inColour, useStarfall } from './table';
import { UnitLine } from './UnitLine';
import frame from './frame.module.css';
import styles from './Command.module.css';

/** S4.4: what anyone may know of a side. */
function Sheet({ board, side }: { board: Board; side: SideId }): ReactElement | null {
  const { setting, look, say, t } = useStarfall();
  const faction = factionOf({ ...setting, board }, side);
  if (faction === undefined) return null;
  const { colour, emblem = '' } = look.sides[side]!;
  const discards = cardsIn(board, discardsOf(side)).map(({ face }) => cardText(face ?? ''));
  const [hand, deck] = [cardsIn(board, handOf(side)).length, cardsIn(board, deckOf(side)).length];
  const names = new Set([say({ side }), say(text(`faction.${faction}`))]);
  return (
    <details className={styles.sheet} style={inColour(colour)}>
      <summary>
        <Icon path={emblem} />
        <b>{[...names].join(' · ')}</b>
        <small>{t('faction.counts', { hand, deck, discards: discards.length })}</small>
      </summary>
      <p>{say(traitTexts(setting.rules, faction))}</p>
      {typesOf(setting.rules, faction).map((type) => (
        <UnitLine key={type} type={type} side={side} />
      ))}
      {discards.length > 0 && <p>{t('faction.discards', { cards: say(discards) })}</p>}
    </details>
  );
}

/** How long the game has to run, and each faction's sheet. */
export function Command({ board }: Showing): ReactElement {
  const { rounds } = useStarfall().setting.rules;
  const round = roundOf(board);
  // S2.3: a battle is a part of Execution.
  const phase = BATTLE_PHASES.some((each) => each === board.phase) ? 'execution' : board.phase;
  return (
    <div className={clsx(styles.command, frame.frame, round === 0 && frame.mustering)}>
      {round > 0 && rounds > 1 && <Round board={{ ...board, phase }} />}
      {SIDES.map((side) => (
        <Sheet key={side} board={board} side={side} />
      ))}
    </div>
  );
}

import { clsx } from 'clsx';
import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { SIDES, text, type SideId } from '../../../engine';
import { isPosted } from '../rules/battle';
import { risksOwnUnits } from '../rules/blast';
import { abilitiesText } from '../rules/facts';
import { BATTLE_PHASES } from '../rules/game';
import { signs } from '../theme/icons';
import { cardText } from '../rules/sides';
import { Icon, useSpeed, Words } from '../../../app/panels';
import { aftermathOf, type Fighting } from './fighting';
import { Skirmish } from './Skirmish';
import { asks, inColour, useStarfall } from './table';
import { Unit } from './Unit';
import shared from './shared.module.css';
import styles from './BattleTable.module.css';

/** A side's name, its start card, and its units that are in no skirmish. */
function Force({ side, ...fighting }: Fighting & { side: SideId }): ReactElement {
  const { battle, board } = fighting;
  const { look, say, setting, t } = useStarfall();
  const { colour, emblem } = look.sides[side]!;
  const start = battle.startCards[side];
  const waiting = battle.units.filter((id) => board.pieces[id]?.side === side && !isPosted(battle, id));
  return (
    <div className={styles.force} style={inColour(colour)}>
      <h3>
        {emblem && <Icon path={emblem} />}
        {say({ side })}
        <small>{t(side === battle.attacker ? 'battle.attacker' : 'battle.defender')}</small>
      </h3>
      {start && (
        <p className={styles.start}>
          <b>{say(cardText(start))}</b> {say(abilitiesText(setting.rules.cards[start]!))}
        </p>
      )}
      {waiting.length > 0 && (
        <div className={styles.waiting} role="group" aria-label={t('battle.waiting', { side: say({ side }) })}>
          {waiting.map((id) => (
            <Unit key={id} id={id} {...fighting} />
          ))}
        </div>
      )}
    </div>
  );
}

/** S7.4: for cards that are face up, and for the one that the player is about to play. */
function SplashWarning({ battle, board, deciding }: Fighting): ReactElement {
  const { setting, say, t } = useStarfall();
  const unfought = battle.skirmishes.some(({ stage }) => stage !== 'fought');
  const tempted = deciding?.armed?.tags?.some(({ kind }) => kind === 'risk') ? deciding.decision.side : undefined;
  const sides = SIDES.filter(
    (side) => side === tempted || (unfought && risksOwnUnits({ ...setting, board }, battle, side)),
  );
  return (
    <>
      {sides.map((side) => (
        <p key={side} className={styles.warning} role="alert">
          <Icon path={signs.splash} />
          {t('battle.ownSplash', { side: say({ side }) })}
        </p>
      ))}
    </>
  );
}

function Aftermath(fighting: Fighting): ReactElement | null {
  const { battle } = fighting;
  const { say, t } = useStarfall();
  const list = useRef<HTMLElement>(null);
  const cues = aftermathOf(fighting);
  // S6.8: splash falls once the cloaked have withdrawn.
  const toCome = cues.length === 0 || Object.values(battle.fates).includes('vanishing') ? battle.hits : [];

  useEffect(() => {
    list.current?.scrollIntoView({ block: 'nearest' });
  }, [cues.length, toCome.length]);

  if (cues.length + toCome.length === 0) return null;
  return (
    <section ref={list} className={styles.aftermath} aria-label={t('battle.aftermath')}>
      {cues.map((cue, index) => (
        <p key={index} className={clsx(shared.appear, battle.over && cue === cues.at(-1) && styles.outcome)}>
          {cue.phase === 'splash' && <Icon path={signs.splash} />}
          <span>
            <Words text={cue.text} />
          </span>
        </p>
      ))}
      {toCome.map(({ side, card, kind }, index) => (
        <p key={`hit ${index}`} className={shared.appear}>
          <Icon path={signs.splash} />
          {t('battle.hit', { side: say({ side }), card: say(cardText(card)), hit: say(text(`hit.${kind}`)) })}
        </p>
      ))}
    </section>
  );
}

export function BattleTable({ onFold, ...fighting }: Fighting & { onFold: () => void }): ReactElement {
  const { battle, board, deciding } = fighting;
  const { say, t } = useStarfall();
  const speed = useSpeed();
  const toMap = asks(deciding, 'withdraw', 'retreat');
  return (
    <section
      className={styles.battle}
      data-part="battle-table"
      aria-label={t('battle')}
      style={{ '--tick': `${speed > 0 ? 260 / speed : 0}ms` } as CSSProperties}
    >
      <header>
        <h2>{t('battle.at', { hex: say({ hex: battle.hex }) })}</h2>
        <ol className={styles.phases}>
          {BATTLE_PHASES.map((each) => (
            <li key={each} aria-current={each === board.phase && !battle.over ? 'step' : undefined}>
              {say(text(`phase.${each}`))}
            </li>
          ))}
        </ol>
        <button className={clsx(battle.over || toMap ? 'main' : 'quiet', toMap && styles.toMap)} onClick={onFold}>
          {t(battle.over ? 'battle.close' : toMap ? 'battle.chooseOnMap' : 'battle.map')}
        </button>
      </header>
      <SplashWarning {...fighting} />
      <div className={styles.felt} tabIndex={0}>
        <div className={styles.forces}>
          {SIDES.map((side) => (
            <Force key={side} side={side} {...fighting} />
          ))}
        </div>
        {battle.skirmishes.map((_, skirmish) => (
          <Skirmish key={skirmish} skirmish={skirmish} {...fighting} />
        ))}
        {asks(deciding, 'pair') && <p className={styles.hint}>{t('battle.howToPair')}</p>}
        {asks(deciding, 'support') && <p className={styles.hint}>{t('battle.howToSupport')}</p>}
        <Aftermath {...fighting} />
      </div>
    </section>
  );
}

import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { translator } from '../../engine/text/wording';
import type { Summary } from '../../host/wire';
import { PageBar } from '../common/PageBar';
import { MapPreview } from '../home/MapPreview';
import { SpecialBriefing } from '../table/SpecialRules';
import { inColourOf } from '../table/table';
import { deadlineOf, t } from './words';
import wordStyles from '../table/Words.module.css';
import styles from './Lobby.module.css';

interface LobbyProps {
  heading: string;
  setting: Setting;
  summary: Summary;
  children: ReactNode;
}

/** A match that has not begun: the battle, who plays what, and what there is to do about it. It is shown to friends, so it has no secrets. */
export function Lobby({ heading, setting, summary, children }: LobbyProps): ReactElement {
  const { ruleset, scenario, options } = setting;
  const look = useMemo(() => ruleset.look(setting), [ruleset, setting]);
  const words = useMemo(() => translator(ruleset.messages), [ruleset]);
  const chosen = Object.keys(options).filter((option) => options[option]);
  return (
    <>
      <PageBar title={scenario.title} />
      <main className={styles.lobby}>
        <div>
          <MapPreview setting={setting} />
          <h1>{scenario.title}</h1>
          {scenario.subtitle && <h3>{scenario.subtitle}</h3>}
          <p className="briefing">{scenario.briefing}</p>
          <SpecialBriefing setting={setting} />
          {chosen.map((option) => (
            <p key={option} className="faint">
              {t('option.on', { option: words(`option.${option}`) })}
            </p>
          ))}
        </div>
        <section className={styles.card} aria-label={heading}>
          <h2>{heading}</h2>
          <div className={styles.sides}>
            {summary.sides.flatMap((name, side) => [
              <span key={side} className={wordStyles.sideTag} data-part="side-tag" style={inColourOf({ look }, side)}>
                {name}
              </span>,
              <span key={`player ${side}`}>
                {side === summary.side ? t('join.you') : summary.players[side] || t('join.someone')}
              </span>,
            ])}
          </div>
          {children}
          <p className="faint">{deadlineOf(summary.deadline)}</p>
        </section>
      </main>
    </>
  );
}

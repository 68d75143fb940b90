import { useMemo, type ReactElement } from 'react';
import type { Plan } from '../../campaign/campaign';
import { carriedInto } from '../../campaign/carry';
import { translator } from '../../engine/text/wording';
import { address } from '../address';
import { notifyOfFailure } from '../common/Notices';
import { MapPreview } from '../home/MapPreview';
import type { Run } from '../storage/database';
import { SpecialBriefing } from '../table/SpecialRules';
import type { Colours } from './colours';
import { beginBattle } from './runs';
import { t } from './words';
import styles from './CampaignScreen.module.css';

interface NextBattleProps {
  plan: Plan;
  run: Run;
  /** Its place in the campaign's list. */
  at: number;
  /** The saved matches, once they are known. */
  matches: ReadonlySet<string> | undefined;
  colours: Colours;
}

export function NextBattle({ plan, run, at, matches, colours }: NextBattleProps): ReactElement {
  const { campaign, fields, ruleset } = plan;
  const { fought, current } = run.progress;
  const { setting, tolls } = useMemo(() => carriedInto(campaign, fields[at]!, fought), [campaign, fields, at, fought]);
  const { title, subtitle, briefing, sides, typeNames } = setting.scenario;
  const words = useMemo(() => translator(ruleset.messages, typeNames), [ruleset, typeNames]);
  const { story } = campaign.battles[at]!;
  const costs = tolls.map(({ absent, weakened }) => [
    ...absent.map((name) => t('campaign.absent', { name })),
    ...weakened.map(({ type, loss }) => t('campaign.weakened', { type: words(`piece.${type}`), loss })),
  ]);
  const roles = campaign.sides.flatMap(({ name }, side) => {
    const role = sides[fields[at]!.seats[side]!]!.name;
    return role === name ? [] : [t('campaign.plays', { name, side: role })];
  });
  // A match that has been deleted is fought afresh.
  const underWay = current && (matches?.has(current.match) ?? true);
  return (
    <section className={`${styles.sheet} ${styles.next}`} aria-label={title}>
      <MapPreview setting={setting} />
      <div>
        <hgroup>
          <h3>{t('campaign.battle', { number: fought.length + 1 })}</h3>
          <h2>{title}</h2>
          {subtitle && <p className="faint">{subtitle}</p>}
        </hgroup>
        {story && <p className={styles.tale}>{story}</p>}
        {roles.length > 0 && <p>{roles.join(' · ')}</p>}
        {underWay ? (
          <a className="button main" href={address('match', current.match)}>
            {t('campaign.resume')}
          </a>
        ) : (
          <button className="main" onClick={() => void beginBattle(run, plan).catch(notifyOfFailure)}>
            {t('newMatch.begin')}
          </button>
        )}
      </div>
      <footer>
        {costs.flat().length > 0 && (
          <section className={styles.toll} aria-label={t('campaign.toll')}>
            <h3>{t('campaign.toll')}</h3>
            {campaign.sides.map(({ name }, side) => (
              <p key={side} style={colours(side)}>
                <strong className="name">{name}</strong>{' '}
                {costs[side]!.map((cost) => (
                  <span key={cost}>{cost}</span>
                ))}
                {costs[side]!.length === 0 && t('campaign.whole')}
              </p>
            ))}
          </section>
        )}
        {briefing && (
          <section>
            <h3>{t('campaign.briefing')}</h3>
            <p className="briefing">{briefing}</p>
          </section>
        )}
        <SpecialBriefing setting={setting} />
      </footer>
    </section>
  );
}

import type { ReactElement } from 'react';
import type { Campaign, Plan } from '../../campaign/campaign';
import { courseOf } from '../../campaign/course';
import type { Progress } from '../../campaign/progress';
import type { SideId } from '../../engine';
import { address } from '../address';
import { notifyOfFailure } from '../common/Notices';
import type { Colours } from './colours';
import { beginCampaign } from './runs';
import { t } from './words';
import styles from './CampaignScreen.module.css';

function verdictOf({ sides }: Campaign, winner: SideId): string {
  const name = sides[winner]?.name;
  return name === undefined ? t('result.draw') : t('result.wins', { name });
}

/** The winner's figure first. */
function figuresOf(bySide: readonly number[], winner: SideId): { one: number; other: number } {
  const [one = 0, other = 0] = winner === 1 ? bySide.toReversed() : bySide;
  return { one, other };
}

export function Ending({ progress, colours }: { progress: Progress; colours: Colours }): ReactElement {
  const { campaign, fought, players, computers, hands } = progress;
  const { tally, end } = courseOf(campaign, fought);
  const { victor, byTally } = end!;
  return (
    <section className={styles.ending} style={colours(victor)} aria-label={t('campaign.over')}>
      <h3>{t('campaign.over')}</h3>
      <h2>{verdictOf(campaign, victor)}</h2>
      {byTally && (
        <p>{t(campaign.carry?.score ? 'campaign.byScore' : 'campaign.byVictories', figuresOf(tally, victor))}</p>
      )}
      <button onClick={() => void beginCampaign(campaign, { players, computers, hands }).catch(notifyOfFailure)}>
        {t('campaign.again')}
      </button>
    </section>
  );
}

interface ChronicleProps {
  plan: Plan;
  progress: Progress;
  matches: ReadonlySet<string> | undefined;
  colours: Colours;
}

/** The story from its beginning, battle by battle. */
export function Chronicle({
  plan: { campaign, fields },
  progress,
  matches,
  colours,
}: ChronicleProps): ReactElement | null {
  const { steps } = courseOf(campaign, progress.fought);
  if (steps.length === 0 && !campaign.story) return null;
  return (
    <section className={styles.chronicle} aria-label={t('campaign.soFar')}>
      <h2>{t('campaign.soFar')}</h2>
      <ol>
        {campaign.story && (
          <li>
            <strong>{t('campaign.prologue')}</strong>
            <p className="briefing">{campaign.story}</p>
          </li>
        )}
        {steps.map(({ at, branch }, step) => {
          const { winner, score, fallen, match } = progress.fought[step]!;
          const { one, other } = figuresOf(score, winner);
          const list = campaign.carry?.leaders ? fallen.flat().join(', ') : '';
          return (
            <li key={step} style={colours(winner)}>
              <div className="row">
                <strong>{fields[at]!.setting.scenario.title}</strong>
                <span className="name">
                  {verdictOf(campaign, winner)}, {one}–{other}
                </span>
                {match && matches?.has(match) && <a href={address('replay', match)}>{t('saved.replay')}</a>}
              </div>
              {[campaign.battles[at]!.story, branch?.story].map(
                (story, index) =>
                  story && (
                    <p key={index} className="briefing">
                      {story}
                    </p>
                  ),
              )}
              {list && <p className="estimate">{t('campaign.fallen', { list })}</p>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

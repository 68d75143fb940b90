import type { ReactElement } from 'react';
import type { Campaign } from '../../campaign/campaign';
import { scenarioIn } from '../../campaign/check';
import type { Setting } from '../../engine';
import { translator } from '../../engine/text/wording';
import { loadRuleset } from '../../games';
import { address } from '../address';
import { MapPreview } from '../home/MapPreview';
import { Won } from '../home/Won';
import { t } from './words';

export interface Card {
  id: string;
  campaign: Campaign;
  game: string;
  /** Its first battle. */
  setting?: Setting;
}

export async function cardOf(id: string, campaign: Campaign): Promise<Card> {
  const ruleset = await loadRuleset(campaign.ruleset);
  const setting = ruleset && scenarioIn(ruleset, campaign.battles[0]?.scenario, [], { problems: [], warnings: [] });
  return { id, campaign, setting, game: ruleset ? translator(ruleset.messages)('ruleset') : campaign.ruleset };
}

export function CampaignCard({
  id,
  campaign,
  game,
  setting,
  editing,
  note,
}: Card & { editing?: boolean; note?: string }): ReactElement {
  return (
    <a href={address(editing ? 'campaign-workshop' : 'campaign', id)}>
      <div>{setting && <MapPreview setting={setting} />}</div>
      <div>
        <strong>{campaign.title || t('editor.untitled')}</strong>
        <span>{campaign.subtitle}</span>
        <small className="faint">
          {game} · {t('campaign.battles', { count: campaign.battles.length })}
        </small>
        {note && <small className="faint">{note}</small>}
        <Won kind="campaign" of={campaign} />
      </div>
    </a>
  );
}

import type { ReactElement } from 'react';
import { loadRuleset, RULESET_IDS } from '../../games';
import { address, readAddress, rewriteAddress, type Address } from '../address';
import { notify } from '../common/Notices';
import { Refused } from '../common/refused';
import { t } from './words';
import { LabScreen } from './LabScreen';
import { allScenarios, settingCalled, unplayableTwin } from './scenarios';

async function firstShipped(): Promise<string> {
  return Object.keys((await loadRuleset(RULESET_IDS[0]!))!.scenarios)[0]!;
}

/** `#/lab/ID?variant=ID&flip=OPTION,OPTION`. With `flip` alone, the variant is the scenario with other options. */
export async function openLab({ subject, query }: Address): Promise<ReactElement> {
  const [asked, variantId] = [location.hash, query.get('variant') ?? ''];
  const twin = await unplayableTwin([subject, variantId]);
  if (twin && location.hash === asked) {
    const alone = address('lab', subject === twin.id ? twin.draft : subject);
    rewriteAddress(alone);
    notify({ topic: 'twin', text: t('lab.twin.unplayable', { why: twin.why }) });
    return openLab(readAddress(alone));
  }
  const scenario = await settingCalled(subject || (await firstShipped()));
  const variant = variantId ? await settingCalled(variantId) : undefined;
  const { ruleset } = scenario.setting;
  if (variant && variant.setting.ruleset !== ruleset) {
    throw new Refused(t('lab.otherGame', { title: variant.setting.scenario.title }));
  }
  const flips = [...new Set(query.get('flip')?.split(',').filter(Boolean))];
  const unknown = flips.find((option) => !Object.hasOwn(ruleset.options, option));
  if (unknown !== undefined) throw new Refused(t('lab.noOption', { name: unknown }));
  return <LabScreen scenario={scenario} variant={variant} flips={flips} scenarios={await allScenarios()} />;
}

import type { ReactElement } from 'react';
import type { Address } from './address';
import { Refused } from './common/refused';
import { addOutsideGames } from './outside-games';
import { t } from './words';

type Opener = (address: Address) => Promise<ReactElement>;

/** Each screen's code is loaded when it is first opened. */
const SCREENS = new Map<string, () => Promise<Opener>>([
  ['', async () => (await import('./home/Home')).openLibrary],
  ['play', async () => (await import('./play/open')).openNewMatch],
  ['match', async () => (await import('./play/open')).openSavedMatch],
  ['online', async () => (await import('./online/open')).openOnline],
  ['join', async () => (await import('./online/open')).openInvitation],
  ['seen', async () => (await import('./online/open')).openSeen],
  ['campaign', async () => (await import('./campaign/open')).openCampaign],
  ['campaign-workshop', async () => (await import('./campaign/editor/open')).openCampaignEditor],
  ['replay', async () => (await import('./replay/open')).openReplay],
  ['link', async () => (await import('./replay/open')).openSharedLink],
  ['watch', async () => (await import('./replay/open')).openShortLink],
  ['example', async () => (await import('./replay/open')).openExample],
  ['whatif', async () => (await import('./replay/what-if')).openWhatIf],
  ['quick', async () => (await import('./quick/open')).openQuickBattle],
  ['calculator', async () => (await import('./calculator/Calculator')).openCalculator],
  ['lab', async () => (await import('./lab/open')).openLab],
  ['workshop', async () => (await import('./workshop/open')).openWorkshop],
  ['scenario', async () => (await import('./workshop/open')).openScenarioLink],
  ['print', async () => (await import('./print/open')).openPrint],
  ['rules', async () => (await import('./rules/RuleBook')).openRuleBook],
]);

let games: Promise<void> | undefined;

export async function screenAt(address: Address): Promise<ReactElement> {
  const [open] = await Promise.all([SCREENS.get(address.screen)?.(), (games ??= addOutsideGames(document.baseURI))]);
  if (!open) throw new Refused(t('trouble.noPage', { name: address.screen }));
  return open(address);
}

import { useMemo, type ReactElement } from 'react';
import { packScenario } from '../../formats/link';
import { address } from '../address';
import { Dialog } from '../common/Dialog';
import { download } from '../common/download';
import { Link } from '../common/Link';
import { t } from './words';
import { useWorkshop } from './store';
import { draftFile } from './draft/rewrite';
import { printDraft } from './launch';
import { LaunchButton } from './LaunchButton';

export function ShareDraft({ onClose }: { onClose: () => void }): ReactElement {
  const { store, ruleset, draft, flaws } = useWorkshop();
  const link = useMemo(() => packScenario(draft), [draft]);
  return (
    <Dialog title={t('draft.share')} onClose={onClose}>
      <p className="faint">{t('draft.share.about')}</p>
      {link && <Link label={t('draft.link')} hash={address('scenario', link.packed)} />}
      {!link?.whole && <p className="estimate">{t(link ? 'draft.link.noPicture' : 'draft.link.tooLong')}</p>}
      {flaws.length > 0 && <p className="estimate">{t('draft.share.problems')}</p>}
      <footer>
        <LaunchButton to={printDraft}>{t('print')}</LaunchButton>
        <button
          className="main"
          onClick={() => download(draftFile(ruleset, draft, store.autosave.own.source), draft.title, 'json')}
        >
          {t('draft.file')}
        </button>
      </footer>
    </Dialog>
  );
}

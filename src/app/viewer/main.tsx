// The script of a published page.
import './fonts.css';
import '../styles/tokens.css';
import '../styles/base.css';
import '../no-eval';
import { createRoot } from 'react-dom/client';
import type { Themes } from '../../battlefield/ground/studio';
import { attempt } from '../../engine/state/attempt';
import { loadTheme } from '../../games/themes';
import { unpacked } from '../../publish/page';
import { Printing } from '../print/Printing';
import { t } from '../replay/words';
import { paintPatch } from '../workers/paint-patch';
import { Player } from './Player';

/** One file has no workers, so the page paints its own ground. */
const themes: Themes = { load: loadTheme, worker: () => ({ ask: (job) => job(paintPatch), stop() {} }) };

const published = attempt(() => unpacked(document.getElementById('document')!.textContent));

createRoot(document.getElementById('root')!).render(
  !published ? (
    <pre role="alert">{t('published.damaged')}</pre>
  ) : published.kind === 'replay' ? (
    <Player replay={published} themes={themes} />
  ) : (
    <Printing sheet={published} themes={themes} />
  ),
);

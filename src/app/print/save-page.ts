import { pageOf, type Published } from '../../publish/page';
import { download } from '../common/download';
import { notifyOfFailure } from '../common/Notices';

/** Downloads a replay or a sheet as one web page. */
export function savePage(published: Published): void {
  fetch(new URL('viewer.html', document.baseURI))
    .then((response) => response.text())
    .then((viewer) => download(pageOf(viewer, published), `${published.scenario.title} ${published.kind}`, 'html'))
    .catch(notifyOfFailure);
}

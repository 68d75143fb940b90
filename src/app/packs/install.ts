import type { Source } from '../../campaign/file';
import { RULESETS } from '../../games';
import type { Pack } from '../../publish/pack';
import { readPack } from '../../publish/read-pack';
import { dismiss, notify } from '../common/Notices';
import type { Shelved } from '../storage/database';
import { arrivalOf, shelve } from '../storage/packs';
import { t } from './words';

const [TOPIC, MOST_WARNINGS] = ['pack', 3];

/** Puts a pack on the first screen, or updates it there. An edition that is no newer replaces one only on request. */
export async function install(source: Source): Promise<void> {
  const { pack, warnings } = await readPack(source, RULESETS);
  const { arrival, here } = await arrivalOf(pack);
  const taken = arrival === 'new' || arrival === 'newer';
  if (taken) await shelve(pack, here);
  const values = { title: pack.title, edition: pack.edition, was: here?.pack.edition ?? '' };
  const swap = (other: Pack, over: Shelved) => (): void => {
    dismiss(TOPIC);
    void shelve(other, over);
  };
  const actions =
    !here || arrival === 'same'
      ? []
      : [{ label: t(taken ? 'pack.goBack' : 'pack.replace', values), run: swap(taken ? here.pack : pack, here) }];
  notify({
    topic: TOPIC,
    text: [t(`pack.${arrival}`, values), ...warnings.slice(0, MOST_WARNINGS)].join(' '),
    actions,
  });
}

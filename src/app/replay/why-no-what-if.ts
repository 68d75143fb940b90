import type { MatchRecord } from '../../engine/record';
import { holdsSecrets } from '../../engine/record-view';
import { whyWatchOnly } from '../../engine/rerun';
import { t } from './words';

export function whyNoWhatIf(record: MatchRecord): string | undefined {
  return whyWatchOnly(record) ?? (holdsSecrets(record) ? t('whatIf.secret') : undefined);
}

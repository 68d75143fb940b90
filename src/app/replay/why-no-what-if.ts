import type { MatchRecord } from '../../engine/record/record';
import { holdsSecrets } from '../../engine/record/record-view';
import { whyWatchOnly } from '../../engine/record/verify';
import { t } from './words';

export function whyNoWhatIf(record: MatchRecord): string | undefined {
  return whyWatchOnly(record) ?? (holdsSecrets(record) ? t('whatIf.secret') : undefined);
}

export function whyNoReview(record: MatchRecord): string | undefined {
  return whyWatchOnly(record) ?? (holdsSecrets(record) ? t('review.secret') : undefined);
}

import type { ReactElement } from 'react';
import { t } from '../words';
import { Copyable } from './Copyable';

/** An address in this app, to copy. One on a `site` is short, so its length is not told. */
export function Link({ label, hash, site }: { label: string; hash: string; site?: string }): ReactElement {
  const url = `${site ?? location.href.split(/[?#]/)[0]}${hash}`;
  const about = site ? undefined : t('share.length', { length: url.length.toLocaleString('en') });
  return <Copyable label={label} value={url} about={about} byHand={t('share.copyByHand')} />;
}

import { Component, type ReactElement, type ReactNode } from 'react';
import type { MatchRecord } from '../../engine/record/record';
import { address } from '../address';
import { t } from '../words';
import { Export } from './Export';
import { causeOf, isRefusal } from './refused';
import styles from './Trouble.module.css';

let atStake: MatchRecord | undefined;

/** Names the match to offer for export if the screen should fail. */
export function protect(record: MatchRecord | undefined): void {
  atStake = record;
}

export function Trouble({ error }: { error: unknown }): ReactElement {
  const ours = !isRefusal(error);
  const record = atStake;
  return (
    <main className={styles.trouble} role="alert">
      <h1>{t(ours ? 'trouble.fault' : 'trouble.refused')}</h1>
      {ours && <p>{t('trouble.safe')}</p>}
      <pre>{causeOf(error)}</pre>
      <div className="row">
        {ours && (
          <button className="main" onClick={() => location.reload()}>
            {t('trouble.retry')}
          </button>
        )}
        <a className="button" href={address()}>
          {t('toLibrary')}
        </a>
        {record && <Export record={record} />}
      </div>
    </main>
  );
}

/** Shows a way out in place of a screen that has failed. */
export class Safeguard extends Component<{ children: ReactNode }, { failed?: { error: unknown } }> {
  override state: { failed?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown): { failed: { error: unknown } } {
    return { failed: { error } };
  }

  override render(): ReactNode {
    return this.state.failed ? <Trouble error={this.state.failed.error} /> : this.props.children;
  }
}

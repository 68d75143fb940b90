import { useState, type FormEvent, type ReactElement } from 'react';
import type { Setting } from '../../engine/rules/ruleset';
import { enemyOf } from '../../engine/state/board';
import type { Summary } from '../../host/wire';
import { reopenScreen, rewriteAddress } from '../address';
import { causeOf } from '../common/refused';
import type { Pass } from './api';
import { Lobby } from './Lobby';
import { NameField } from './NameField';
import { join, player } from './seating';
import { t } from './words';
import styles from './Lobby.module.css';

interface JoinProps {
  invitation: Pass;
  setting: Setting;
  summary: Summary;
  /** This browser made the invitation. */
  own: boolean;
}

/** Looking at it claims nothing. */
export function Join({ invitation, setting, summary, own }: JoinProps): ReactElement {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { status, players, sides } = summary;
  const side = summary.side!;
  const accept = (event: FormEvent): void => {
    event.preventDefault();
    setBusy(true);
    join(invitation, summary, player.use.getState().name).then(
      (hash) => {
        rewriteAddress(hash);
        reopenScreen();
      },
      (error: unknown) => {
        setBusy(false);
        setProblem(causeOf(error));
      },
    );
  };
  return (
    <Lobby heading={t('join.title')} setting={setting} summary={summary}>
      {status === 'waiting' ? (
        <form onSubmit={accept}>
          <p>{t('join.from', { name: players[enemyOf(side)] || t('join.someone'), side: sides[side]! })}</p>
          {own && <p className={styles.warning}>{t('join.own')}</p>}
          <NameField />
          <button className="main" disabled={busy}>
            {t('join.yes')}
          </button>
          {problem && <pre role="alert">{problem}</pre>}
        </form>
      ) : (
        <p className={styles.warning} role="alert">
          {t(status === 'lapsed' || status === 'withdrawn' ? `invite.${status}` : 'join.taken')}
        </p>
      )}
    </Lobby>
  );
}

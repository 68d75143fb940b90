import { useEffect, useState, type ReactElement } from 'react';
import { readAddress } from './address';
import { leaveNoticesBehind, Notices } from './common/Notices';
import { protect, Safeguard, Trouble } from './common/Trouble';
import { screenAt } from './screens';
import { t } from './words';
import styles from './App.module.css';

export function App(): ReactElement {
  const [shown, show] = useState({ visit: 0, screen: <p className={styles.loading}>{t('loading')}</p> });

  useEffect(() => {
    let latest = 0;
    let opening: string | undefined;
    const open = async (): Promise<void> => {
      // A change of address as the page loads is heard twice, and must not start two matches.
      if (opening === location.hash) return;
      opening = location.hash;
      const visit = ++latest;
      protect(undefined);
      leaveNoticesBehind();
      const screen = await screenAt(readAddress(location.hash)).catch((error: unknown) => <Trouble error={error} />);
      if (visit !== latest) return;
      opening = undefined;
      scrollTo(0, 0);
      show({ visit, screen });
    };
    const onChange = (): void => void open();
    onChange();
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, []);

  return (
    <>
      <Safeguard key={shown.visit}>{shown.screen}</Safeguard>
      <Notices />
    </>
  );
}

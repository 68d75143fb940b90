import { useEffect, useState, type ReactElement } from 'react';
import { readAddress } from './address';
import { Notices } from './common/Notices';
import { protect, Safeguard, Trouble } from './common/Trouble';
import { screenAt } from './screens';
import { t } from './words';

export function App(): ReactElement {
  const [shown, show] = useState({ visit: 0, screen: <p className="loading">{t('loading')}</p> });

  useEffect(() => {
    let latest = 0;
    const open = async (): Promise<void> => {
      const visit = ++latest;
      protect(undefined);
      const screen = await screenAt(readAddress(location.hash)).catch((error: unknown) => <Trouble error={error} />);
      if (visit !== latest) return;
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

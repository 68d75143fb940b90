import { useState, type ReactElement, type ReactNode } from 'react';
import { Dialog } from '../common/Dialog';
import { notifyOfFailure } from '../common/Notices';
import { t } from './words';
import { useWorkshop, type WorkshopStore } from './store';
import { Problems } from './Problems';

interface LaunchProps {
  to: (store: WorkshopStore) => Promise<void>;
  className?: string;
  children: ReactNode;
}

/** A button that takes the draft elsewhere, or shows what stands in the way. */
export function LaunchButton({ to, className, children }: LaunchProps): ReactElement {
  const { store, flaws } = useWorkshop();
  const [barred, setBarred] = useState(false);
  return (
    <>
      <button
        className={className}
        onClick={() => (flaws.length > 0 ? setBarred(true) : void to(store).catch(notifyOfFailure))}
      >
        {children}
      </button>
      {barred && (
        <Dialog title={t('problems.first')} onClose={() => setBarred(false)}>
          <Problems onVisit={() => setBarred(false)} />
        </Dialog>
      )}
    </>
  );
}

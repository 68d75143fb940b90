import { useState, type ReactElement, type ReactNode } from 'react';
import { Dialog } from '../common/Dialog';
import { notifyOfFailure } from '../common/Notices';
import { t } from './words';
import { useBench, type Bench } from './store';
import { Problems } from './Problems';

interface LeaveProps {
  to: (bench: Bench) => Promise<void>;
  className?: string;
  children: ReactNode;
}

/** A button that takes the draft elsewhere, or shows what stands in the way. */
export function Leave({ to, className, children }: LeaveProps): ReactElement {
  const { bench, flaws } = useBench();
  const [barred, setBarred] = useState(false);
  return (
    <>
      <button
        className={className}
        onClick={() => (flaws.length > 0 ? setBarred(true) : void to(bench).catch(notifyOfFailure))}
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

import type { ReactElement } from 'react';
import type { Showing } from '../../../app/panels';
import { HoldFire } from './HoldFire';
import { OrderRule } from './OrderRule';
import { Phases } from './Phases';

export function Controls(showing: Showing): ReactElement {
  return (
    <>
      <Phases {...showing} />
      <HoldFire {...showing} />
      <OrderRule {...showing} />
    </>
  );
}

import type { ReactElement } from 'react';
import type { Showing } from '../kit';
import { CloseUp } from './CloseUp';
import { HoldFire } from './HoldFire';
import { OrderRule } from './OrderRule';
import { Phases } from './Phases';
import { Tags } from './Tags';

export function Over(showing: Showing): ReactElement {
  return (
    <>
      <CloseUp {...showing} />
      <Tags {...showing} />
    </>
  );
}

export function Controls(showing: Showing): ReactElement {
  return (
    <>
      <Phases {...showing} />
      <HoldFire {...showing} />
      <OrderRule {...showing} />
    </>
  );
}

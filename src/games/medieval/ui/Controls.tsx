import type { ReactElement } from 'react';
import type { Showing } from '../../../app/panels';
import { OrderRule } from './OrderRule';
import { Phases } from './Phases';

export function Controls(showing: Showing): ReactElement {
  return (
    <>
      <Phases {...showing} />
      <OrderRule {...showing} />
    </>
  );
}

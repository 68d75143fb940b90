import * as z from 'zod';
import { COMPASS } from '../../hex/directions';

// `reads` tells the lenient reader how to tidy what people type.
export const hexLabel = z
  .string()
  .regex(/^([A-Z]{1,3}[1-9]\d{0,3}|\d{4}|\d{6})$/, 'expected a hex such as F5')
  .meta({ reads: 'hex' });

export const idName = z.string().min(1).max(80).meta({ reads: 'id' });

/** Six of these suit any one map: read them with its grid's `sides` and `corners`. */
export const sideName = z.enum(COMPASS).meta({ reads: 'side' });
export const cornerName = z.enum(COMPASS).meta({ reads: 'corner' });

import * as z from 'zod';

// `reads` tells the lenient reader how to tidy what people type.
export const hexLabel = z
  .string()
  .regex(/^[A-Z]{1,3}[1-9]\d{0,3}$/, 'expected a hex such as F5')
  .meta({ reads: 'hex' });

export const idName = z.string().min(1).max(80).meta({ reads: 'id' });

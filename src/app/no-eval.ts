import * as z from 'zod';

// The content security policy forbids `eval`, which zod would otherwise try. It must be set before any schema is made.
z.config({ jitless: true });

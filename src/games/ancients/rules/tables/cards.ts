import * as z from 'zod';
import { diceCount } from '../../../../mechanics';

const amount = z.int().min(0).max(100);

export const cardSchema = z.object({
  rule: z.string().max(8),
  copies: amount,
  /** How its pieces are chosen. */
  orders: z.enum(['sections', 'troops', 'linked', 'line', 'every', 'lead', 'surge', 'regroup', 'mirror', 'pre-empt']),
  /** Orders in the left, centre and right; for a Lead card, where the leader may stand. */
  sections: z.array(amount).length(3),
  troops: z.enum(['any', 'light', 'medium', 'heavy', 'foot', 'mounted', 'missile', 'engaged']),
  /** Null is the side's Command. */
  count: amount.nullable(),
  /** A4.1: leaders may take orders of their own. */
  leaders: z.boolean(),
  moves: z.enum(['never', 'once', 'twice']),
  pace: z.enum(['usual', 'one-hex', 'quick', 'gallop']),
  passThrough: z.boolean(),
  shots: z.int().min(0).max(10),
  closeCombat: z.boolean(),
  extraDice: diceCount,
  extraInBonusCombat: z.boolean(),
});

export type CardType = z.infer<typeof cardSchema>;

/** An order with no card's effects (A4.1). */
export const plainOrder: CardType = {
  rule: 'A4.1',
  copies: 0,
  orders: 'troops',
  sections: [1, 1, 1],
  troops: 'any',
  count: null,
  leaders: false,
  moves: 'once',
  pace: 'usual',
  passThrough: false,
  shots: 1,
  closeCombat: true,
  extraDice: 0,
  extraInBonusCombat: false,
};

function card(rule: string, copies: number, orders: CardType['orders'], effects?: Partial<CardType>): CardType {
  return { ...plainOrder, rule, copies, orders, ...effects };
}

function sections(rule: string, copies: number, ...quotas: number[]): CardType {
  return card(rule, copies, 'sections', { sections: quotas, leaders: true });
}

export const cards: Record<string, CardType> = {
  'two-left': sections('A4.2', 3, 2, 0, 0),
  'two-centre': sections('A4.2', 4, 0, 2, 0),
  'two-right': sections('A4.2', 3, 0, 0, 2),
  'three-left': sections('A4.3', 3, 3, 0, 0),
  'three-centre': sections('A4.3', 4, 0, 3, 0),
  'three-right': sections('A4.3', 3, 0, 0, 3),
  'four-left': sections('A4.4', 1, 4, 0, 0),
  'four-centre': sections('A4.4', 1, 0, 4, 0),
  'four-right': sections('A4.4', 1, 0, 0, 4),
  'all-sections': sections('A4.5', 2, 1, 1, 1),
  'both-wings': sections('A4.6', 2, 2, 0, 2),
  'light-orders': card('A4.7', 4, 'troops', { troops: 'light', passThrough: true }),
  'medium-orders': card('A4.8', 3, 'troops', { troops: 'medium' }),
  'heavy-orders': card('A4.9', 2, 'troops', { troops: 'heavy' }),
  'mounted-orders': card('A4.10', 1, 'troops', { troops: 'mounted', leaders: true }),
  'generals-lead': card('A4.11', 3, 'lead', { count: 3 }),
  'lead-left': card('A4.12', 1, 'lead', { count: 4, sections: [1, 0, 0] }),
  'lead-centre': card('A4.12', 1, 'lead', { count: 4, sections: [0, 1, 0] }),
  'lead-right': card('A4.12', 1, 'lead', { count: 4, sections: [0, 0, 1] }),
  'press-the-melee': card('A4.13', 1, 'every', { troops: 'engaged', moves: 'never', shots: 0, extraDice: 2 }),
  mirror: card('A4.14', 2, 'mirror'),
  volleys: card('A4.15', 1, 'every', { troops: 'missile', moves: 'never', shots: 2, closeCombat: false }),
  'quick-march': card('A4.16', 2, 'linked', { troops: 'foot', count: 4, pace: 'quick', shots: 0 }),
  'pre-empt': card('A4.17', 1, 'pre-empt'),
  surge: card('A4.18', 1, 'surge', { leaders: true, extraDice: 1, extraInBonusCombat: true }),
  'line-advance': card('A4.19', 4, 'line', { troops: 'foot', pace: 'one-hex' }),
  skirmish: card('A4.20', 2, 'troops', { troops: 'light', moves: 'twice', passThrough: true, closeCombat: false }),
  gallop: card('A4.21', 2, 'troops', {
    troops: 'mounted',
    pace: 'gallop',
    shots: 0,
    extraDice: 1,
    extraInBonusCombat: true,
  }),
  regroup: card('A4.22', 1, 'regroup'),
};

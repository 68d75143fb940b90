import { because, type Reason, type RuleId, type Values } from '../engine/text/text';

/** One term of a sum. Its message is given the signed `amount`, and is put together only if someone reads it. */
export interface Modifier {
  amount: number;
  rule: RuleId;
  key: string;
  values?: Values;
  /** What else on the board it concerns. */
  also?: Pick<Reason, 'pieces' | 'hexes'>;
}

/** The terms that apply and count for something. */
export function applying(...terms: (Modifier | false | undefined)[]): Modifier[] {
  return terms.filter((term): term is Modifier => term !== false && term !== undefined && term.amount !== 0);
}

export function sumOf(terms: readonly Modifier[]): number {
  return terms.reduce((sum, { amount }) => sum + amount, 0);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function reasonFor({ amount, rule, key, values, also }: Modifier): Reason {
  return because(rule, key, { ...values, amount: signed(amount) }, also);
}

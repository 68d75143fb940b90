import { expose } from 'comlink';
import { loadRuleset } from '../../games';
import type { MatchUp, Terms } from '../calculator/match-up';
import { outlookOf, type Outlook } from './odds';

async function outlooks(id: string, terms: Terms[], matchUp: MatchUp): Promise<Outlook[]> {
  const ruleset = (await loadRuleset(id))!;
  return terms.map((each) => outlookOf(ruleset, each, matchUp));
}

export type Outlooks = typeof outlooks;

expose(outlooks);

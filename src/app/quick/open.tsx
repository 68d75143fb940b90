import type { ReactElement } from 'react';
import { loadQuickGames } from '../../games/quick';
import { readCode } from '../../quick/code';
import type { Address } from '../address';
import { freshPlan } from './muster';
import { QuickScreen } from './QuickScreen';

/** `#/quick`, `#/quick/RULESET` for a new battle of that game, or `#/quick/CODE`. */
export async function openQuickBattle({ subject }: Address): Promise<ReactElement> {
  const games = await loadQuickGames();
  const game = subject ? games.find(({ ruleset }) => ruleset.id === subject.toLowerCase()) : games[0];
  return <QuickScreen games={games} first={game ? freshPlan(game, 'small') : readCode(subject, games)} />;
}

import { checkGame } from '../testing';
import { filesOf, importGame } from './outside-games';
import { Failure, print, printJson } from './terminal';

export async function checkGameIn(
  script: string,
  folder: string,
  flags: { seed: number; games: number; json?: true },
): Promise<void> {
  const game = await importGame(script, (await filesOf(folder)).path);
  const faults = checkGame(game, flags);
  if (flags.json) printJson({ faults });
  if (faults.length > 0) {
    const lines = faults.map(
      ({ scenario, seed, check, message }) => `${scenario}, seed ${seed}: ${message} (The check was that ${check}.)`,
    );
    throw new Failure([
      ...lines,
      `To see the first again: hexfield check-game ${folder} --seed ${faults[0]!.seed} --games 1`,
    ]);
  }
  if (!flags.json) print([`${folder}: the game passes the common suite.`]);
}

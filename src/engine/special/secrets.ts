import { sideNamed, type Scenario } from '../scenario/scenario';
import type { Board, PieceId } from '../state/board';
import type { Viewer } from '../view/view';
import { isBlankPiece, type Trigger } from './vocabulary';

export function hasSecrets({ triggers }: Scenario): boolean {
  return triggers?.some(({ secret }) => secret !== undefined) ?? false;
}

/** The waiting pieces that these triggers enter. */
export function enteredBy({ pieces }: Scenario, triggers: readonly Trigger[]): PieceId[] {
  const groups = new Set(triggers.flatMap(({ then }) => then.flatMap(({ enter }) => enter ?? [])));
  return pieces.flatMap(({ group, hex }, id) => (hex === undefined && groups.has(group ?? '') ? id : []));
}

/** X6.1: the pieces that begin the battle as a secret. Every viewer's scenario gives the same. */
export function secretPieces(scenario: Scenario): Set<PieceId> {
  if (!hasSecrets(scenario)) return new Set();
  const secrets = scenario.triggers!.filter(({ secret }) => secret !== undefined);
  const blanks = scenario.pieces.flatMap((piece, id) => (isBlankPiece(piece) ? id : []));
  return new Set([...blanks, ...enteredBy(scenario, secrets)]);
}

/**
 * X6.1: a scenario as one viewer may know it, with a blank for each secret that is not out yet. Those that are out are
 * filled in from the board, so it also brings a scenario that was given earlier up to date.
 */
export function scenarioFor<S extends Scenario>(viewer: Viewer, scenario: S, board?: Pick<Board, 'special'>): S {
  if (!hasSecrets(scenario)) return scenario;
  const { shownTriggers = {}, shownPieces = {} } = board?.special ?? {};
  const keptFrom = (side: string): boolean => viewer !== 'all' && viewer !== sideNamed(scenario, side);
  const secrets = secretPieces(scenario);
  const triggers = scenario.triggers!.map((trigger, index) => {
    const { secret } = trigger;
    return shownTriggers[index] ?? (secret !== undefined && keptFrom(secret) ? { then: [], secret } : trigger);
  });
  const pieces = scenario.pieces.map((piece, id) => {
    const { side } = piece;
    return shownPieces[id] ?? (secrets.has(id) && keptFrom(side) ? { side, type: '' } : piece);
  });
  return { ...scenario, pieces, triggers };
}

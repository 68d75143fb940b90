import type { Branch } from '../../engine/record/branches';
import { t } from './words';

/** A branch with no name is numbered in the order that they were made. */
export function titlesFor(branches: readonly Branch[]): (branch: Branch) => string {
  const inOrderMade = branches.map(({ first }) => first).sort((a, b) => a - b);
  return ({ name, depth, first }) =>
    name ?? (depth === 0 ? t('branch.played') : t('branch.unnamed', { number: inOrderMade.indexOf(first) }));
}

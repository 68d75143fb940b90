import type { Cue, GameEvent } from '../../../engine';
import type { Battle } from '../rules/battle';
import type { Showing } from '../../../app/panels';

/** What is on show while a battle lies on the table. */
export interface Fighting extends Showing {
  battle: Battle;
}

/** Where the latest battle begins among some events. */
export function openingOf(events: readonly GameEvent[]): number {
  return events.findLastIndex(({ kind }) => kind === 'combat');
}

/** S6.7: every skirmish has been fought, and the defeated are destroyed. */
function isDecided({ skirmishes, fates }: Battle): boolean {
  const fought = skirmishes.length > 0 && skirmishes.every(({ stage }) => stage === 'fought');
  return fought && !Object.values(fates).includes('defeated');
}

/**
 * What has been told since the skirmishes were decided: withdrawals, splash, retreats and who holds the hex.
 * It goes by the battle as written on its hex, since a record of version 1 has no phases.
 */
export function aftermathOf({ events }: Pick<Showing, 'events'>): (Cue & { phase?: string })[] {
  let told: ReturnType<typeof aftermathOf> | undefined;
  let phase: string | undefined;
  for (const event of events.slice(openingOf(events))) {
    if (event.kind === 'combatEnd') break;
    if (event.kind === 'phase') phase = event.name;
    if (event.kind === 'cue') told?.push({ ...event, phase });
    const battle = event.kind === 'hex' && (event.state.props?.battle as Battle | undefined);
    if (battle) told = isDecided(battle) ? (told ?? []) : undefined;
  }
  return told ?? [];
}

/** S5.6: the type of the front-line unit whose combat card is being asked for. */
export function unitToLayFor({ board, deciding }: Showing): string | undefined {
  if (deciding?.decision.prompt.kind !== 'lay') return undefined;
  const { prompt, side } = deciding.decision;
  return prompt.pieces?.map((id) => board.pieces[id]).find((unit) => unit?.side === side)?.type;
}

import { NOBODY } from '../state/board';
import { boardAfter, lineTo, moveAt, type MatchRecord, type Move } from './record';
import { hasSecrets, scenarioFor } from '../special/secrets';
import { boardFor, eventFor, type Viewer } from '../view/view';

/** Whether a record must not be shown whole: it is unfinished, with cards, pieces or special rules that are kept hidden. */
export function holdsSecrets(record: MatchRecord): boolean {
  if (record.hands === 'open') return false;
  const { zones, pieces, outcome, special } = boardAfter(record);
  const unfired = record.scenario.triggers?.some(({ secret }, index) => secret !== undefined && !special?.fired[index]);
  return (
    !outcome &&
    (unfired || Object.values(zones).some((cards) => cards.length > 0) || pieces.some(({ hidden }) => hidden))
  );
}

/** The most that may be shown to whoever opens a record. */
export function readerOf(record: MatchRecord): Viewer {
  return record.viewer ?? (holdsSecrets(record) ? NOBODY : 'all');
}

/**
 * The match as one viewer has seen it, which can be watched but not played on. It has only the line that was played,
 * with no unseen face, no action, no snapshot and no luck to come. Fields are copied by name, so a new one stays out.
 */
export function recordFor(asked: Viewer, record: MatchRecord): MatchRecord {
  if (asked === 'all') return record;
  // What two different viewers have both seen is what a bystander has.
  const viewer = (record.viewer ?? asked) === asked ? asked : NOBODY;
  const moves = lineTo(record).map((id, index): Move => {
    const { side, events, name, notes } = moveAt(record, id);
    const seen = events.map((event) => eventFor(viewer, event));
    return { parent: index === 0 ? null : index - 1, side, action: null, events: seen, name, notes };
  });
  const scenario = hasSecrets(record.scenario)
    ? scenarioFor(viewer, record.scenario, boardAfter(record))
    : record.scenario;
  const { format, version, gameVersion, rules, wording, hands, players, computers } = record;
  const known = { format, version, gameVersion, scenario, rules, wording, hands, players, computers };
  const start = boardFor(viewer, record.start);
  return { ...known, viewer, generator: [], start, moves, head: moves.length - 1 };
}

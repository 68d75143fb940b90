import { NOBODY, settingFor, type Look, type Scenario, type Setting } from '../engine';
import type { MatchRecord } from '../engine/record/record';
import { holdsSecrets, recordFor } from '../engine/record/record-view';
import { wordingOf } from '../engine/text/wording';

/** What it takes to paint a battlefield without its game. */
export interface Painted {
  scenario: Scenario;
  openGround: string;
  look: Look;
}

/** A page has no use for a scenario's tables, or for the hands and orders that it deals face down. */
export function shownOf(scenario: Scenario): Scenario {
  const { format, version, ruleset, title, subtitle, briefing, map, pieces, triggers, typeNames } = scenario;
  const sides = scenario.sides.map(({ id, name }) => ({ id, name }));
  return { format, version, ruleset, title, subtitle, briefing, map, sides, pieces, triggers, typeNames };
}

export interface Replay extends Painted {
  kind: 'replay';
  messages: Record<string, string>;
  players: readonly string[];
  record: Pick<MatchRecord, 'start' | 'moves' | 'head'>;
}

/** What anyone may see of a match: all of it, or while it has secrets only what a bystander has seen. */
export function publicRecord(record: MatchRecord): MatchRecord {
  return holdsSecrets(record) ? recordFor(NOBODY, record) : record;
}

/** A match with its notes and branches, to be watched. It has no action, and nothing that tells the dice to come. */
export function replayOf(setting: Setting, whole: MatchRecord): Replay {
  const { ruleset } = setting;
  const { scenario, wording, players, start, moves, head } = publicRecord(whole);
  const watched = moves.map(({ parent, side, events, luck, name, notes }) => ({
    parent,
    side,
    action: null,
    events,
    luck,
    name,
    notes,
  }));
  return {
    kind: 'replay',
    scenario: shownOf(scenario),
    openGround: ruleset.openGround,
    look: ruleset.look(holdsSecrets(whole) ? settingFor(NOBODY, setting) : setting),
    messages: wordingOf(ruleset, wording).messages,
    players,
    record: { start, moves: watched, head },
  };
}

import { LRUCache } from 'lru-cache';
import { pendingIn, startMatch, type Match } from '../engine/record/match';
import { type MatchRecord, type Move } from '../engine/record/record';
import { recordFor } from '../engine/record/record-view';
import { openingOf } from '../engine/rules/position';
import type { Setting } from '../engine/rules/ruleset';
import { scenarioFor } from '../engine/special/secrets';
import { NOBODY, type Board, type SideId } from '../engine/state/board';
import { same } from '../engine/state/json';
import { boardFor } from '../engine/view/view';
import { settingIn, upgraded } from '../formats/record-file';
import { writeRecord } from '../formats/record-text';
import { gameLacking } from '../formats/record-game';
import { loadRuleset, RULESETS } from '../games';
import { Host } from '../host/host';
import type { Answer, Request } from '../host/seat';
import { playedOn, reopened } from './copies';
import { GameLacking } from './refusal';
import type { Play, Stored } from './store';

// Everything that runs the rules. It works in threads, apart from the requests, and gives back JSON ready to send.

/** What a key is to be shown. */
export type Showing = { side: SideId } & ({ as: 'view' | 'battle' | 'record' } | { as: 'update'; after?: number });

export interface Job extends Stored {
  /** A match whose guest has no `play` yet is begun. */
  deed?: { side: SideId; revision: number; request: Request } | 'callTime';
  stamp: string;
  show?: Showing;
  /** What an earlier try said that it lacked: the battle, and the moves added after a version. */
  given?: { battle?: string; after: number; moves: string[] };
}

export interface Ruling {
  answer: Answer;
  /** Present if anything is to be stored. */
  change?: { play: Play; moves?: string };
  shown?: string;
}

export interface Lack {
  lacks: { battle: boolean; after: number };
}

/** The part of a record that every match of one scenario shares. */
export type StoredBattle = Pick<MatchRecord, 'format' | 'version' | 'gameVersion' | 'scenario' | 'rules' | 'wording'>;

interface Added {
  start?: Board;
  moves: Move[];
}

interface Copy {
  match: Match;
  stamp: string;
  /** A version at which the match stood so. */
  version: number;
  /** The length of its JSON. */
  size: number;
}

interface Known {
  battle: StoredBattle;
  setting: Setting;
}

const MOST_PLAYED_ON = 20;

function seating({ terms, progress: { guest } }: Job): Pick<MatchRecord, 'hands' | 'players' | 'dice'> {
  const dice = { commitment: terms.commitment, nonce: guest!.nonce, key: terms.diceKey };
  return { hands: 'hidden', players: [guest!.name, guest!.name].with(terms.side, terms.name), dice };
}

function caughtUp(job: Job, texts: string[], { battle, setting }: Known, before: Copy | undefined): Copy {
  const { head, generator, stamp, decider } = job.progress.play!;
  const added = texts.map((text) => JSON.parse(text) as Added);
  const fresh = added.flatMap((each) => each.moves);
  const size = texts.reduce((sum, { length }) => sum + length, before?.size ?? 0);
  // Where the players are on different servers this is every move, and far less work than resuming.
  let match = before && fresh.length <= MOST_PLAYED_ON ? playedOn(before.match, fresh) : undefined;
  if (match?.record.head !== head) {
    const reached = { moves: [...(before?.match.record.moves ?? []), ...fresh], head, generator };
    const record = before
      ? { ...before.match.record, ...reached }
      : (upgraded({ ...battle, ...seating(job), start: added[0]!.start, ...reached }) as unknown as MatchRecord);
    match = reopened(setting, record, decider === null);
  }
  return { match, stamp, version: job.version, size };
}

function shown(host: Host, show: Showing): string {
  const { record, state } = host.match;
  if (show.as === 'record') return writeRecord(state.board.outcome ? record : recordFor(show.side, record));
  if (show.as === 'battle') {
    const { scenario, rules, wording, start } = recordFor(
      state.board.outcome && show.side === NOBODY ? 'all' : show.side,
      record,
    );
    return JSON.stringify({ scenario, rules, wording, start });
  }
  const view = host.viewFor(show.side, show.as === 'view');
  if (show.as === 'update') {
    const kept = view.moves.findLastIndex(({ id }) => id === show.after) + 1;
    return JSON.stringify({ ...view, kept, moves: view.moves.slice(kept) });
  }
  const { revision, decision, drawOffer, undoAsk } = view;
  const mine = decision?.side === show.side ? decision : null;
  return JSON.stringify({ revision, board: view.state.board, decision: mine, drawOffer, undoAsk });
}

function shownUnbegun(setting: Setting, { scenario, rules, wording }: StoredBattle, { side, as }: Showing): string {
  if (as === 'battle') return JSON.stringify({ scenario: scenarioFor(side, scenario), rules, wording });
  return JSON.stringify({ revision: 0, board: boardFor(side, openingOf(setting).board), decision: null });
}

export class Referee {
  private readonly battles = new LRUCache<string, Known>({ max: 100, maxSize: 24_000_000 });
  /** A match as it was last known to be stored, and as this thread's last change would leave it. */
  private readonly matches = new LRUCache<string, { stored?: Copy; offered?: Copy }>({
    max: 2000,
    maxSize: 64_000_000,
  });

  /** Carries a job out on this thread's copy of the match, or says what it must be given first. */
  async rule(job: Job): Promise<Ruling | Lack> {
    const { id, terms, progress, deed, show } = job;
    const given = job.given ?? { after: job.version - 1, moves: job.moves ? [job.moves] : [] };
    const { play } = progress;
    if (given.battle) await this.learn(terms.battle, given.battle);
    const known = this.battles.get(terms.battle);
    const held = this.matches.get(id) ?? {};
    let copy = [held.stored, held.offered].find((each) => each && each.stamp === play?.stamp);
    const before = held.stored && held.stored.version <= job.version ? held.stored : undefined;
    const after = (copy ?? before)?.version ?? 0;
    const fits = given.after === after || given.after === 0;
    if (!known || (play && !copy && !fits)) return { lacks: { battle: !known, after } };

    const { battle, setting } = known;
    if (!progress.guest) return { answer: {}, shown: show && shownUnbegun(setting, battle, show) };
    if (play) copy ??= caughtUp(job, given.moves, known, given.after === 0 ? undefined : before);
    const host = new Host(copy?.match ?? startMatch(setting, seating(job)), { revision: 1, ...play, apart: true });
    const minutes = host.minutes;
    // A corrected rule has sent the match back a little.
    if (play && host.match.record.head !== play.head) host.adopt(host.match, play.standing);
    if (deed === 'callTime') host.callTime();
    const answer = typeof deed === 'object' ? host.submit(deed.side, deed.revision, deed.request) : {};

    const ruling: Ruling = { answer, shown: show && shown(host, show) };
    let offered = copy === held.stored ? held.offered : undefined;
    if (!play || !same(host.minutes, minutes)) {
      const { record, state } = host.match;
      const { head, generator, moves, start } = record;
      const added: Added = { ...(!play && { start }), moves: moves.slice(play?.count) };
      const text = added.moves.length > 0 ? JSON.stringify(added) : undefined;
      const [decider, winner] = [pendingIn(host.match)?.side ?? null, state.board.outcome?.winner ?? null];
      const reached = { head, generator, count: moves.length, stamp: job.stamp };
      ruling.change = {
        play: { ...host.minutes, ...reached, decider, winner, turn: state.board.turn.number },
        moves: text,
      };
      offered = {
        match: host.match,
        stamp: job.stamp,
        version: job.version + 1,
        size: (copy?.size ?? 0) + (text?.length ?? 0),
      };
    }
    // A position weighs something, however few its moves.
    this.matches.set(
      id,
      { stored: copy, offered },
      { size: Math.min(30_000 + (offered ?? copy)!.size, this.matches.maxSize) },
    );
    return ruling;
  }

  private async learn(hash: string, text: string): Promise<void> {
    const battle = JSON.parse(text) as StoredBattle;
    const ruleset = await loadRuleset(battle.scenario.ruleset);
    if (!ruleset) throw new GameLacking(gameLacking(battle.scenario.ruleset, battle.gameVersion, RULESETS));
    this.battles.set(
      hash,
      { battle, setting: settingIn(ruleset, battle) },
      { size: Math.min(text.length, this.battles.maxSize) },
    );
  }
}

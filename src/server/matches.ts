import { randomUUID } from 'node:crypto';
import type { SideId } from '../engine/state/board';
import { engineMessages } from '../engine/text/messages';
import { translator } from '../engine/text/wording';
import { MOST_CHAT_CHARACTERS, type FarRequest } from '../host/wire';
import { hashOf } from './keys';
import { LIMITS } from './limits';
import { OneAtATime } from './one-at-a-time';
import type { Job, Ruling, Showing } from './referee';
import { Refusal } from './refusal';
import type { Change, Progress, Store, Stored } from './store';
import type { Referees } from './threads';

const say = translator(engineMessages);

/** A match, and what a key is shown of it. */
export interface Shown {
  stored: Stored;
  shown?: string;
}

/** What a request makes of a match. With no `change`, nothing is stored. */
type Plan = (stored: Stored) => Promise<{ change?: Omit<Change, 'request'>; shown?: string }>;

const TRIES = 25;
/** In milliseconds: how long after a move the timer looks at it. A player who is about to come back is not disturbed. */
const TIMER_DELAY = 2000;

/** Carries requests out on stored matches. Any server may take any request: the first to store the next change wins. */
export class Matches {
  /** By match, so that however many requests one match sends, the rest wait for only one of them. */
  readonly turns = new OneAtATime();

  constructor(
    readonly store: Store,
    readonly referees: Referees,
  ) {}

  /** `request` names it: one that has been carried out before succeeds, and changes nothing. */
  async change(first: Stored, request: string, plan: Plan, show?: Showing): Promise<Shown> {
    let stored = first;
    for (let tries = 0; tries < TRIES; tries++) {
      let refusal: unknown;
      try {
        const { change, shown } = await plan(stored);
        if (!change) return { stored, shown };
        const { reminds, asked, awaited } = change.progress;
        // The timer is set for the last deadline, and only these changes bring one nearer.
        const sooner = stored.terms.deadline && awaited !== stored.progress.awaited;
        const timed = sooner || (asked > stored.version && reminds);
        // Before the change, lest a crash follow it; and after, lest the timer has looked in between.
        if (timed) await this.store.wakeBy(stored.id, Date.now() + TIMER_DELAY);
        const next = await this.store.append(stored, { ...change, request });
        if (next && timed) await this.store.wakeBy(stored.id, Date.now() + TIMER_DELAY);
        if (next) return { stored: next, shown };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusal = error;
      }
      const repeated = await this.store.hasCarriedOut(stored.id, request);
      if (refusal && !repeated) throw refusal;
      stored = (await this.store.find(stored.id))!;
      if (repeated) return show ? this.look(stored, show) : { stored };
    }
    throw new Refusal(503, 'This match is changing too quickly. Try again.');
  }

  /** A change that the rules have no part in. */
  amend(stored: Stored, request: string, amended: (latest: Stored) => Partial<Progress> | undefined): Promise<Shown> {
    return this.change(stored, request, async (latest) => {
      const changed = amended(latest);
      return { change: changed && { progress: { ...latest.progress, ...changed } } };
    });
  }

  /** Looking may store a change: a match goes back a little where a corrected rule rejects its last moves. */
  look(stored: Stored, show: Showing): Promise<Shown> {
    return this.change(stored, randomUUID(), (latest) => this.ruled(latest, { show }));
  }

  /** Puts a job to the rules, and gives the change that comes of it. */
  async ruled(stored: Stored, asked: Pick<Job, 'deed' | 'show'>): ReturnType<Plan> {
    const { answer, change, shown } = await this.turns.run(stored.id, () => this.ruling(stored, asked));
    if (answer.refused) throw new Refusal(422, say(answer.refused.key), answer.refused);
    if (!change) return { shown };
    const { terms, progress, version } = stored;
    const { play, moves } = change;
    const passed = play.decider !== progress.play?.decider;
    const came = progress.awaited && typeof asked.deed === 'object' && asked.deed.side === terms.side;
    const awaited = came ? undefined : progress.play ? progress.awaited : true;
    // The clock runs on through a side's own moves, or an undo would wind it back.
    const afresh = passed || play.turn !== progress.play?.turn || (came && play.decider === terms.side);
    const since = afresh ? Date.now() : progress.since;
    return {
      shown,
      change: { moves, progress: { ...progress, play, since, awaited, asked: passed ? version + 1 : progress.asked } },
    };
  }

  async request(
    stored: Stored,
    side: SideId,
    body: FarRequest & { id: string; revision?: number },
    show: Showing,
  ): Promise<Shown> {
    const name = hashOf(`${side} ${body.id}`);
    if (body.kind === 'hints') {
      const { stored: amended } = await this.amend(stored, name, (latest) => {
        this.demandRoom(latest);
        return { hints: latest.progress.hints.with(side, body.on) };
      });
      return this.look(amended, show);
    }
    const plan: Plan = async (latest) => {
      const { play } = latest.progress;
      if (!play) throw new Refusal(409, 'The match has not begun: nobody has joined it.');
      const { revision = play.revision } = body;
      if (revision !== play.revision)
        throw new Refusal(409, `The match is at revision ${play.revision}, not ${revision}.`);
      if (body.kind === 'act' && (play.decider ?? side) !== side) throw new Refusal(403, say('host.notYours'));
      if (body.kind !== 'resign') this.demandRoom(latest);
      return this.ruled(latest, { deed: { side, revision, request: body }, show });
    };
    return this.change(stored, name, plan, show);
  }

  async chat(stored: Stored, side: SideId, id: string, text: string): Promise<Stored> {
    if (text.length > MOST_CHAT_CHARACTERS)
      throw new Refusal(413, `A line of chat may have ${MOST_CHAT_CHARACTERS} characters.`);
    const said = await this.change(stored, hashOf(`${side} chat ${id}`), async ({ progress }) => {
      if (!progress.play) throw new Refusal(409, 'The match has not begun: nobody has joined it.');
      if (progress.said >= LIMITS.chatLines)
        throw new Refusal(429, `A match may have ${LIMITS.chatLines} lines of chat.`);
      return { change: { progress: { ...progress, said: progress.said + 1 }, chat: { side, text, at: Date.now() } } };
    });
    return said.stored;
  }

  private demandRoom({ version }: Stored): void {
    if (version < LIMITS.changes) return;
    throw new Refusal(429, `This match has reached its limit of ${LIMITS.changes} changes. It can only be resigned.`);
  }

  private async ruling(stored: Stored, asked: Pick<Job, 'deed' | 'show'>): Promise<Ruling> {
    const { terms } = stored;
    const job: Job = { ...stored, stamp: randomUUID(), ...asked };
    return this.referees.run(terms.shipped ? undefined : terms.battle, async ({ rule }) => {
      let ruling = await rule(job);
      for (let tries = 0; 'lacks' in ruling; tries++) {
        // Other work may change what the thread holds meanwhile. Given everything, it lacks nothing.
        const { battle, after } = tries === 0 ? ruling.lacks : { battle: true, after: 0 };
        const moves = await this.store.movesAfter(stored, after);
        ruling = await rule({
          ...job,
          given: { after, moves, battle: battle ? await this.store.battle(terms.battle) : undefined },
        });
      }
      return ruling;
    });
  }
}

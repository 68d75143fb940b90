// Players for the server's bench. They call only the servers that the bench has started, on loopback.
import { randomUUID } from 'node:crypto';
import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../../src/engine/chance/chance';
import { pendingOf } from '../../src/engine/rules/reduce';
import { settingIn } from '../../src/formats/record-file';
import { bodyOf, invited } from '../server/client';
import { RULESETS } from './battles';

// Connections stay open, as a browser's do.
http.globalAgent = new http.Agent({ keepAlive: true, maxFreeSockets: 1000 });

const luck = seeded(1);
const settings = new Map();

/** The two ways to play. A page lists its own choices, and is sent only what is new; a bot is sent its choices. */
export const WAYS = {
  page: {
    look: (view) => `/update?after=${view?.moves.at(-1)?.id ?? -1}`,
    act: (view) => `/requests?after=${view.moves.at(-1).id}`,
    read: ({ summary, view }, had) => ({ ...summary, ...view, moves: view.moves.length > 0 ? view.moves : had.moves }),
    choose: (view, setting) => pendingOf(setting, view.state).atRandom(luck),
  },
  bot: {
    look: () => '',
    act: () => '/actions',
    // Nothing but actions changes these matches, so the two numbers go together.
    read: (view) => ({ ...view, version: view.revision }),
    choose: ({ decision: { choices } }) => choices[luck.below(choices.length)].action,
  },
};

/** One match between two random players. */
export class Table {
  readonly views = [];
  /** The actions that the server has said it stored. */
  readonly acknowledged = [];
  private readonly sockets = [];
  private readonly posts = [];
  private onView = () => {};

  constructor(
    readonly seats,
    private readonly setting,
    private readonly way,
  ) {}

  /** Each request goes through `insist`, which may send it again. */
  static async open(servers, scenario: string, way, insist = (send) => send()) {
    const { inviter, invitation, join } = await insist(() => invited(servers, { scenario }));
    const id = randomUUID();
    const seats = [inviter, invitation.with(bodyOf(await insist(() => join({ id }))).seat)];
    if (!settings.has(scenario)) {
      const battle = await insist(() => inviter.get('/battle'));
      const ruleset = RULESETS.find(({ id }) => id === battle.scenario.ruleset);
      settings.set(scenario, settingIn(ruleset, battle));
    }
    const table = new Table(seats, settings.get(scenario), way);
    for (const side of [0, 1]) await insist(() => table.look(side));
    return table;
  }

  get latest() {
    return this.views[0].version > this.views[1].version ? this.views[0] : this.views[1];
  }

  /** Each seat then looks whenever its socket tells of something new. */
  async listen(fail: (error: unknown) => void) {
    for (const side of [0, 1]) {
      const { socket } = await this.seats[side].listen();
      this.sockets.push(socket);
      socket.on('message', (news) => {
        const { version } = JSON.parse(news);
        // As in the page, a seat whose request is on its way waits for the answer first.
        const caughtUp = async () => version > this.views[side].version && this.look(side);
        Promise.resolve(this.posts[side]).then(caughtUp).catch(fail);
      });
    }
  }

  close() {
    for (const socket of this.sockets) socket.terminate();
  }

  async look(side: number) {
    this.take(side, await this.seats[side].get(this.way.look(this.views[side])));
  }

  /** The next action, as a request that may be sent any number of times. */
  next() {
    const side = this.latest.decider;
    const view = this.views[side];
    const body = {
      id: randomUUID(),
      kind: 'act',
      revision: view.revision,
      action: this.way.choose(view, this.setting),
    };
    const send = async () => {
      const post = this.seats[side].post(this.way.act(view), body).then((answer) => this.take(side, bodyOf(answer)));
      this.posts[side] = post.catch(() => undefined);
      await post;
      this.acknowledged.push(body.action);
    };
    return { side, send };
  }

  /** Plays one action, and gives the milliseconds until the other seat had its update. */
  async timed() {
    const { side, send } = this.next();
    const [{ version }, began] = [this.latest, performance.now()];
    const seen = new Promise<number>((resolve) => {
      this.onView = () => {
        if (this.views[1 - side].version > version) resolve(performance.now() - began);
      };
    });
    return (await Promise.all([seen, send()]))[0];
  }

  private take(side: number, answer) {
    const view = this.way.read(answer, this.views[side]);
    if (!(view.version <= this.views[side]?.version)) this.views[side] = view;
    this.onView();
  }
}

/** Keeps so many matches acting once a second, each at its own moment of it. One that ends gives way to a new one. */
export async function live(open: (index: number) => Promise<Table>, matches: number) {
  const [taken, failure] = [[], new AbortController()];
  const seated = async (index) => {
    const table = await open(index);
    await table.listen((error) => failure.abort(error));
    return table;
  };
  const tables = [];
  while (tables.length < matches) tables.push(await seated(tables.length));
  let stopped = false;
  const playing = tables.map(async (_, index) => {
    for (let due = performance.now() + Math.random() * 1000; ; due = Math.max(due + 1000, performance.now())) {
      await sleep(Math.max(0, due - performance.now()));
      if (stopped) return tables[index].close();
      taken.push(await tables[index].timed());
      if (tables[index].latest.decider !== null) continue;
      tables[index].close();
      tables[index] = await seated(index);
    }
  });
  const ended = Promise.all(playing).catch((error) => failure.abort(error));
  return {
    /** The times of the actions in the next so many seconds. */
    async over(seconds: number): Promise<number[]> {
      taken.length = 0;
      await sleep(seconds * 1000);
      failure.signal.throwIfAborted();
      return [...taken];
    },
    stop: () => ((stopped = true), ended),
  };
}

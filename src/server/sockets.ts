import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { SideId } from '../engine/state/board';
import type { News } from '../host/wire';
import type { Guards } from './guards';
import { randomText } from './keys';
import { LIMITS } from './limits';
import type { Presence } from './presence';
import { Refusal } from './refusal';
import type { Store } from './store';

/** In milliseconds. */
const TIME_FOR_KEY = 10_000;

/** Tells pages that a match has changed, and who is there. What changed, they ask for with their own key. */
export class Sockets {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  private readonly byMatch = new Map<string, Map<WebSocket, SideId>>();
  private readonly byAddress = new Map<string, number>();
  private readonly silent = new WeakSet<WebSocket>();
  private closing = false;

  constructor(
    private readonly store: Store,
    private readonly guards: Guards,
    private readonly presence: Presence,
    private readonly report: (error: unknown) => void,
  ) {}

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const id = /^\/api\/matches\/([^/]+)\/socket$/.exec(request.url ?? '')?.[1];
    const address = this.guards.addressOf(request);
    const count = (by: number): void => {
      const open = (this.byAddress.get(address) ?? 0) + by;
      if (open > 0) this.byAddress.set(address, open);
      else this.byAddress.delete(address);
    };
    stream.on('error', () => stream.destroy());
    try {
      this.guards.checkSource(request);
      if (!id) throw new Refusal(404, 'There is no socket at this address.');
      if ((this.byAddress.get(address) ?? 0) >= LIMITS.socketsPerAddress) throw new Refusal(429, 'Too many sockets.');
    } catch (error) {
      return void stream.end(`HTTP/1.1 ${(error as Refusal).status} Refused\r\nConnection: close\r\n\r\n`, () =>
        stream.destroy(),
      );
    }
    this.server.handleUpgrade(request, stream, head, (socket) => {
      count(1);
      socket.once('close', () => count(-1));
      this.serve(socket, request, id);
    });
  }

  tell(id: string, news: News): void {
    for (const socket of this.byMatch.get(id)?.keys() ?? []) socket.send(JSON.stringify(news));
  }

  /** Reads afresh how a match stands, or every match if none is named. */
  refresh(id?: string): void {
    for (const each of id === undefined ? this.byMatch.keys() : [id]) {
      if (this.byMatch.has(each)) this.newsOf(each).then((news) => this.tell(each, news), this.report);
    }
  }

  /** Drops the sockets that have not answered since it was last called. */
  probe(): void {
    for (const socket of this.server.clients) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }

  close(): void {
    this.closing = true;
    for (const socket of this.server.clients) socket.terminate();
  }

  private async newsOf(id: string): Promise<News> {
    return { ...(await this.presence.at(id)), version: (await this.store.find(id))!.version };
  }

  private serve(socket: WebSocket, request: IncomingMessage, id: string): void {
    const name = randomText(9);
    let [key, side, here]: [string?, number?, boolean?] = [];
    const patience = setTimeout(() => socket.close(4401, 'This needs a key.'), TIME_FOR_KEY);
    const be = async (wanted: boolean): Promise<void> => {
      if (side === undefined || this.closing || wanted === (here ?? false)) return;
      await this.presence.set(id, name, side, (here = wanted));
    };
    const hear = async (message: string): Promise<void> => {
      if (socket.readyState !== socket.OPEN) return;
      const caller = await this.guards.caller(request, id, key ?? message);
      if (key)
        return message === 'here' || message === 'away'
          ? be(message === 'here')
          : socket.send(JSON.stringify(await this.newsOf(id)));
      if (caller.role === 'invite') throw new Refusal(403, 'Join the match first.');
      const others = this.byMatch.get(id) ?? new Map<WebSocket, SideId>();
      // Each seat has its own room, so nobody can crowd a player out.
      if ([...others.values()].filter((each) => each === caller.side).length >= LIMITS.socketsPerSide) {
        throw new Refusal(429, 'This match is open in too many places.');
      }
      clearTimeout(patience);
      [key, side] = [message, caller.side];
      this.byMatch.set(id, others.set(socket, side));
      await be(true);
    };
    const leave = async (): Promise<void> => {
      clearTimeout(patience);
      const others = this.byMatch.get(id);
      if (others?.delete(socket) && others.size === 0) this.byMatch.delete(id);
      await be(false);
    };
    const fail = (error: unknown): void => {
      if (error instanceof Refusal) return socket.close(4000 + error.status, error.message);
      this.report(error);
      socket.close(1011);
    };
    // One at a time, so that leaving never overtakes arriving.
    let work = Promise.resolve();
    socket.on('message', (data: Buffer) => void (work = work.then(() => hear(data.toString())).catch(fail)));
    socket.on('close', () => void (work = work.then(leave).catch(this.report)));
    socket.on('pong', () => this.silent.delete(socket));
    socket.on('error', () => socket.terminate());
  }
}

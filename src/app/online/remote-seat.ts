import { createStore } from 'zustand';
import { decisionOf } from '../../engine/rules/reduce';
import type { Setting } from '../../engine/rules/ruleset';
import { enemyOf, type Board } from '../../engine/state/board';
import { folded } from '../../engine/state/fold';
import { same } from '../../engine/state/json';
import { text } from '../../engine/text/text';
import type { Answer, Request, Seat, View } from '../../host/seat';
import type { Letter } from '../storage/seats';
import type { Connection } from './connection';
import { t } from './words';

/** A seat whose host is a server. Moves that its player was not there to see are shown one by one. */
export class RemoteSeat implements Seat {
  /** How many moves are still to be acted out. */
  readonly backlog = createStore(() => 0);
  private readonly watchers = new Set<() => void>();
  /** Its revisions are this seat's own, since it shows views that the server never gave. */
  private shown: View;
  /** The server's revision, while that is what is on show. */
  private revision: number | undefined;
  /** A move that could not be sent. Until it has been, there is nothing else to choose. */
  private kept: Letter | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly setting: Setting,
    private readonly start: Board,
  ) {
    const { moves } = this.latest;
    const { seat } = connection;
    const own = moves.findLastIndex(({ side }) => side === seat?.side);
    const seen = seat
      ? Math.max(
          0,
          own,
          moves.findLastIndex(({ id }) => id <= (seat.seen ?? -1)),
        )
      : moves.length - 1;
    this.shown = { ...this.latest, revision: 0, moves: [] };
    this.show(seen + 1);
  }

  async view(): Promise<View> {
    return this.shown;
  }

  async submit(revision: number, request: Request): Promise<Answer> {
    if (request.kind !== 'act' && request.kind !== 'undo') return this.connection.send('requests', request);
    const onItsWay = this.connection.heard.outbox.some(({ body }) => body.revision === this.revision);
    if (revision !== this.shown.revision || this.revision === undefined || onItsWay) return { stale: true };
    return this.connection.send('requests', { ...request, revision: this.revision });
  }

  watch(onChange: () => void): () => void {
    this.watchers.add(onChange);
    return () => void this.watchers.delete(onChange);
  }

  /** It returns the way to stop. */
  follow(): () => void {
    return this.connection.store.subscribe(({ view, online, outbox }, was) => {
      const kept = online && !this.kept ? undefined : outbox.find(({ body }) => body.revision === view!.revision);
      if (kept !== this.kept) [this.kept, this.revision] = [kept, undefined];
      else if (view === was.view) return;
      const [had, { moves }] = [this.shown.moves, this.latest];
      const added = moves[had.length - 1]?.id === had.at(-1)!.id ? moves.slice(had.length) : [];
      const mine = added[0]?.side === this.connection.seat?.side;
      const missed = this.backlog.getState() > 0 || (!mine && (document.hidden || added.length > 1));
      this.show(added.length > 0 && missed ? had.length : moves.length);
    });
  }

  /** Shows the next of the moves that were missed, or with `all`, the match as it stands. */
  advance(all = false): void {
    if (all) this.shown = { ...this.shown, moves: [] };
    this.show(all ? this.latest.moves.length : this.shown.moves.length + 1);
  }

  private get latest(): View {
    return this.connection.heard.view!;
  }

  private show(count: number): void {
    const { latest, shown } = this;
    const [moves, had] = [latest.moves.slice(0, count), shown.moves];
    const grown = had.length > 0 && moves[had.length - 1]?.id === had.at(-1)!.id;
    const current = moves.length === latest.moves.length;
    if (grown && had.length === moves.length && (!current || this.revision === latest.revision)) {
      const { standing, drawOffer, undoAsk } = latest;
      this.shown = { ...shown, standing, ...(current && { drawOffer, undoAsk }) };
    } else {
      const [revision, view] = [shown.revision + 1, current ? this.withChoices(latest) : this.past(moves, grown)];
      this.shown = { ...view, revision, rewound: grown ? shown.rewound : revision };
      this.revision = current ? latest.revision : undefined;
      this.connection.note(() => ({ seen: moves.at(-1)!.id }));
    }
    this.backlog.setState(latest.moves.length - moves.length);
    for (const tell of this.watchers) tell();
  }

  /** The page has the rules, so the server is spared listing choices and sending them. */
  private withChoices(view: View): View {
    const mine = view.decision && view.decision.side === this.connection.seat?.side;
    if (!mine) return view;
    const decision = decisionOf(this.setting, view.state)!;
    if (!this.kept) return { ...view, decision };
    const choice = decision.choices.find(({ action }) => same(action, this.kept!.body.action))?.label;
    const prompt = { kind: '', rule: '', text: text('host.kept', { choice: choice ?? t('undo') }) };
    return { ...view, decision: { side: decision.side, prompt, choices: [] } };
  }

  private past(moves: View['moves'], grown: boolean): View {
    const { latest, shown } = this;
    const [from, known] = grown ? [shown.state.board, shown.moves.length] : [this.start, 0];
    const board = folded(
      from,
      moves.slice(known).flatMap(({ events }) => events),
    );
    const { seat } = this.connection;
    const side = seat ? enemyOf(seat.side) : latest.moves[moves.length]!.side;
    const decision = { side, prompt: { kind: '', rule: '', text: text('verbatim', { text: '' }) }, choices: [] };
    return { ...latest, state: { ...latest.state, board }, moves, decision, drawOffer: undefined, undoAsk: undefined };
  }
}

import { NOBODY, type SideId } from '../../engine/state/board';
import type { GameEvent } from '../../engine/state/events';
import type { Answer, Request, Seat, View } from '../../host/seat';
import { lonePerson } from '../computer/seats';
import { deviceAfter, ON_THE_TABLE, viewpoint, type DeviceEvent } from './secrecy';
import type { Venue } from './venue';

/** What the screen is to show. */
export interface OnShow extends Pick<View, 'standing' | 'drawOffer'> {
  /** The same object until the match or the viewer changes. */
  view: View;
  /** The view that needs no hand-over, which is the one that the board is drawn from. */
  open: View;
  /** What led to it from the view before, for the board to act out. */
  fresh: readonly GameEvent[];
  /** The side that the device must be passed to. */
  awaited: SideId | undefined;
  looking: boolean;
}

/** The seat whose view this device may show without asking: a lone person's, or the one that two players share. */
export function openSeat(venue: Venue): Seat {
  return venue.seat(lonePerson(venue.computers) ?? NOBODY);
}

/** Keeps the right seat's view on the screen, however late or often the host answers. A hand is fetched only to be shown. */
export class SeatsHere {
  /** Two people keep their hands from each other. */
  readonly hotSeat: boolean;
  shown: OnShow;
  private device = ON_THE_TABLE;
  private readonly sender = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private sent = 0;

  constructor(
    private readonly venue: Venue,
    private open: View,
    private readonly onShow: (shown: OnShow) => void,
  ) {
    this.hotSeat = venue.hands === 'hidden' && !venue.computers.some(Boolean) && !venue.far;
    this.shown = this.showing(open, open, []);
  }

  /** Unless it is `acted` out, the board jumps there. */
  async arriveAt(open: View, acted = true): Promise<void> {
    if (open.revision > this.open.revision) this.device = deviceAfter(this.device, 'decision', open.decision);
    // An offer of a draw is for the other player to read.
    if (open.drawOffer !== undefined) this.putDown();
    this.open = open;
    await this.show(acted);
  }

  handle(event: DeviceEvent): Promise<void> {
    this.device = deviceAfter(this.device, event, this.open.decision);
    return this.show();
  }

  putDown(): void {
    this.device = ON_THE_TABLE;
  }

  submit(side: SideId, revision: number, request: Request): Promise<Answer> {
    return this.venue.seat(side).submit(revision, request, `${this.sender}-${this.sent++}`);
  }

  /** The side whose secrets are to be on show, other than a lone person's. */
  private get holder(): SideId {
    return this.hotSeat && this.open.decision ? this.device.holder : NOBODY;
  }

  private async show(acted = true): Promise<void> {
    const { holder } = this;
    const view = holder === NOBODY ? this.open : await this.venue.seat(holder).view();
    // Whatever changed meanwhile has a showing of its own.
    if (holder !== this.holder || view.revision !== this.open.revision) return;
    const was = this.shown.view;
    if (view.revision === was.revision) {
      this.shown = this.showing(view.viewer === was.viewer ? was : view, this.shown.open, this.shown.fresh);
    } else {
      // A player who moves hidden pieces sees them go.
      const seesHidden = view.viewer === was.viewer && view.state.board.pieces.some(({ hidden }) => hidden);
      const { moves } = seesHidden ? view : this.open;
      const added = acted && view.rewound <= was.revision ? moves.slice(was.moves.length) : [];
      this.shown = this.showing(
        view,
        this.open,
        added.flatMap(({ events }) => events),
      );
    }
    this.onShow(this.shown);
  }

  private showing(view: View, open: View, fresh: OnShow['fresh']): OnShow {
    const { standing, drawOffer, decision } = this.open;
    const awaited = this.hotSeat && drawOffer === undefined ? viewpoint(this.device, decision).awaited : undefined;
    return { view, open, fresh, standing, drawOffer, awaited, looking: this.device.looking };
  }
}

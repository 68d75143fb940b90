import { useState } from 'react';
import type { Overlay, Spot } from '../../battlefield/contract';
import { moved, postsOf } from '../../quick/deployment';
import { EDGES, type Edge } from '../../quick/field';
import type { Plan } from '../../quick/plan';
import { firstPieceOf, sideName, type Muster } from './muster';
import { t } from './words';

/** One of an edge's troops, by its place in the army. */
interface Held {
  edge: Edge;
  piece: number;
}

interface Deploying {
  overlay: Overlay;
  advice: string;
  tap: (spot: Spot | undefined) => void;
}

export function planMoving({ plan, field }: Muster, { edge, piece }: Held, post: number): Plan {
  const army = moved(plan.game.recipe, field, plan.armies[edge]!, piece, post);
  return { ...plan, armies: plan.armies.with(edge, army) };
}

/** The troops in a hex, with units ahead of their leader, unless it was he who was tapped. */
function standingAt(muster: Muster, { hex, piece: tapped }: Spot): Held[] {
  const { plan, field } = muster;
  const { recipe } = plan.game;
  return EDGES.flatMap((edge) => {
    const army = plan.armies[edge]!;
    const posts = postsOf(recipe, field, army);
    const turn = (piece: number): number =>
      firstPieceOf(muster, edge) + piece === tapped
        ? -1
        : Number(recipe.troops[army.troops[piece]!]!.rank === 'leader');
    const here = [...posts.keys()].filter((piece) => field.zones[edge][posts[piece]!] === hex);
    return here.sort((a, b) => turn(a) - turn(b)).map((piece) => ({ edge, piece }));
  });
}

function overlayOf(muster: Muster, held: Held | undefined): Overlay {
  const { zones } = muster.field;
  const regions = EDGES.map((edge) => ({ hexes: zones[edge], side: muster.sides[edge]! }));
  if (!held) return { regions, hexes: [], pieces: [], arrows: [] };
  const piece = firstPieceOf(muster, held.edge) + held.piece;
  const others = zones[held.edge].filter((hex) => hex !== muster.board.pieces[piece]!.hex);
  return {
    regions,
    hexes: others.map((hex) => ({ hex, tone: 'move' })),
    pieces: [{ piece, tone: 'selected' }],
    arrows: [],
  };
}

/** Deploying by taps: a piece, and then its hex. Any change to the plan puts the piece down. */
export function useDeploying(
  muster: Muster,
  active: boolean,
  onChange: (plan: Plan) => void,
  onEdge: (edge: Edge) => void,
): Deploying {
  const [hand, setHand] = useState<Held & { muster: Muster; missed?: true; second?: true }>();
  if (!active) return { overlay: { hexes: [], pieces: [], arrows: [] }, advice: '', tap: () => undefined };
  const held = hand?.muster === muster ? hand : undefined;
  const take = (next: (Held & { second?: true }) | undefined): void => {
    setHand(next && { ...next, muster });
    if (next) onEdge(next.edge);
  };
  const tap = (spot: Spot | undefined): void => {
    const here = spot ? standingAt(muster, spot) : [];
    if (!spot || !held) return take(here[0]);
    const own = here.findIndex(({ edge, piece }) => edge === held.edge && piece === held.piece);
    // A second tap on its own hex takes up the next piece there, which a finger could not single out.
    const other = here.find((_, index) => index !== own);
    if (own >= 0) return take(other && !held.second ? { ...other, second: true } : undefined);
    const post = muster.field.zones[held.edge].indexOf(spot.hex);
    if (post < 0) return here.length > 0 ? take(here[0]) : setHand({ ...held, missed: true });
    take(undefined);
    onChange(planMoving(muster, held, post));
  };
  const advice = !held
    ? t('quick.deploy.pick')
    : held.missed
      ? t('quick.deploy.outside', { side: sideName(muster, held.edge) })
      : t('quick.deploy.place', { name: muster.words(`troop.${muster.plan.armies[held.edge]!.troops[held.piece]}`) });
  return { overlay: overlayOf(muster, held), advice, tap };
}

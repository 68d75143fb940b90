import { LiveRow, squashed } from '../../../mechanics';
import type { CardType } from '../rules/tables/cards';
import { attack, shot, type Blow } from './exchange';
import type { Lines, Post } from './lines';

/** How a blow could be struck next turn: from beside its target, after a move, after a Quick March, or by a shot, standing or not. */
const [BESIDE, MOVING, MARCHING, SHOOTING, RUNNING] = [0, 1, 2, 3, 4];
/** About how often a blow that could be struck in each of those ways is, beside one from beside its target. */
const LIKELY = [1, 1, 0.15, 0.8, 0.6];

/** Any gap from this up looks the same to a net. */
export const FAR = 6;

export interface Threat {
  blow: Blow;
  manner: number;
}

export function likelyGain({ blow, manner }: Threat): number {
  return LIKELY[manner]! * blow.gain;
}

/** Whether it is one of close combat, that needs no special card. */
export function isCharge({ manner }: Threat): boolean {
  return manner <= MOVING;
}

/** A5.1: the moves that a unit needs to come beside another. It cannot stand where a third does. */
function approach(lines: Lines, striker: Post, target: Post, gap: number): number {
  let least = Infinity;
  for (const next of lines.at.map.grid.around(target.hex)) {
    const way = striker.ways[next]!;
    if (way >= least) continue;
    if (lines.postAt[next]) {
      // A friend may make way for it.
      if (lines.postAt[next].unit.side === striker.unit.side) least = Math.min(least, way + 1);
    } else if (way < gap) return way;
    else least = way;
  }
  return least;
}

/** The best that one unit could do to another in its next turn. */
export function threatOf(lines: Lines, striker: Post, target: Post): Threat | undefined {
  const { pace, reach, type } = striker.kind;
  const gap = striker.ways[target.hex]!;
  if (gap > reach) return undefined;
  const moves = gap === 1 ? 0 : gap > pace + 1 ? Infinity : approach(lines, striker, target, gap);
  let threat: Threat | undefined;
  if (moves <= pace) {
    const blow = attack(striker, target, 0);
    if (blow.gain > 0) threat = { blow, manner: moves === 0 ? BESIDE : moves > type.moveAndFight ? MARCHING : MOVING };
  }
  if (type.range === 0 || gap > type.range + type.moveAndFight) return threat;
  const stands = gap <= type.range && striker.foes === 0;
  const { standing, moved } = lines.at.rules.fireDice;
  const blow = shot(striker, target, stands ? standing : moved);
  const better = !threat || threat.manner === MARCHING || blow.gain > threat.blow.gain;
  return better ? { blow, manner: stands ? SHOOTING : RUNNING } : threat;
}

/** A unit, and what passes between it and the enemy. */
export class Prospect {
  threats: Threat[] = [];
  /** The card under which it is yet to fight in this turn, and whether it has moved. */
  card: CardType | undefined = undefined;
  moved = false;
  /** It will have a second move (A4.20). */
  again = false;
  /** What its own blow in this turn should gain, and cost it; and all the blows that are to fall on it. */
  strikes = 0;
  pays = 0;
  struck: Blow | undefined = undefined;
  /** Next turn: its best blows, and all that it could suffer, in each manner. */
  readonly deals = [0.5, 0, 0, 0, 0];
  readonly suffers = [0.5, 0, 0, 0, 0];
  best = 0;
  bestKill = 0;
  worst = 0;
  worstKill = 0;
  /** The blows of those who have no better mark. */
  likely = 0;
  /** The nearest enemy, and the strength of the enemies and the friends that are near. */
  gap = 0;
  pressure = 0;
  help = 0;
  readonly force: number;
  /** The sections that it is in, the cards of the hand that could order it as bits, and how well those provide for it. */
  sections = 0;
  cards = 0;
  provided = 0;
  private digest = NaN;

  constructor(
    readonly post: Post,
    readonly row: LiveRow,
  ) {
    this.force = (post.kind.might / 4) * (0.4 + 0.15 * Math.min(4, post.unit.strength));
  }

  /** The chance that it outlives this turn. */
  get lives(): number {
    return 1 - (this.struck?.kills ?? 0);
  }

  clear(): void {
    const { deals, suffers } = this;
    for (let manner = 0; manner < deals.length; manner++) deals[manner] = suffers[manner] = 0;
    this.best = this.bestKill = this.worst = this.worstKill = this.likely = 0;
    this.strikes = this.pays = this.pressure = 0;
    this.struck = undefined;
    this.gap = 99;
  }

  /** Enters its threats, on itself and on their targets. */
  threaten(all: readonly Prospect[]): void {
    const { deals, lives } = this;
    let mark: Prospect | undefined;
    for (const { blow, manner } of this.threats) {
      const target = all[blow.target.place]!;
      const both = lives * target.lives;
      const gain = both * blow.gain;
      const likely = LIKELY[manner]! * gain;
      const kill = LIKELY[manner]! * both * blow.kills;
      if (gain > deals[manner]!) deals[manner] = gain;
      target.suffers[manner]! += gain;
      if (likely > target.worst) target.worst = likely;
      if (kill > target.worstKill) target.worstKill = kill;
      if (kill > this.bestKill) this.bestKill = kill;
      if (likely < this.best || (likely === this.best && target.post.place > (mark?.post.place ?? -1))) continue;
      this.best = likely;
      mark = target;
    }
    if (mark) mark.likely += this.best;
  }

  /** About what its best blow should gain, if a card ordered it next turn. */
  blowUnder({ closeCombat, moves, pace, shots, extraDice }: CardType): number {
    const { deals } = this;
    const far = pace === 'quick' ? deals[MARCHING]! : 0;
    const blow = moves === 'never' ? deals[BESIDE]! : Math.max(deals[BESIDE]!, deals[MOVING]!, far);
    const fire = shots * Math.max(deals[SHOOTING]!, moves === 'never' ? 0 : deals[RUNNING]!);
    return Math.max(closeCombat ? blow * (1 + 0.4 * extraDice) : 0, fire);
  }

  /** `ours` and `theirs` are how much a banner matters to its own side and to the other. */
  redraw(ours: number, theirs: number): void {
    const { post, deals, suffers, best, provided, struck } = this;
    const gap = Math.min(FAR, this.gap);
    const blows = suffers[BESIDE]! + suffers[MOVING]! + 0.15 * suffers[MARCHING]!;
    const shots = suffers[SHOOTING]! + suffers[RUNNING]!;
    // Most rows are as they were, and this is the quick way to tell.
    const place = gap + this.pressure + 1.1 * this.help + 2.3 * this.strikes + 3.1 * this.pays + (struck?.harm ?? 0);
    const fears = 1.3 * blows + 1.7 * shots + 1.9 * this.likely + 3.7 * this.worst + 4.1 * this.worstKill;
    const hopes = 2.9 * best + 4.3 * this.bestKill + deals[0]! + deals[1]! + deals[2]! + deals[3]! + deals[4]!;
    if (!post.stale && place + fears + hopes === this.digest) return;
    this.digest = place + fears + hopes;
    const { unit, kind, ground, room, friends } = post;
    const { type } = kind;
    const fear = 1.5 * squashed(blows + shots);
    const doom = struck?.kills ?? 0;
    // prettier-ignore
    this.row.figures = [
      +(unit.strength === 1), +(unit.strength === 2), 1 - unit.strength / type.blocks, kind.might / 4 - 0.5, +!kind.foot, +kind.elephant,
      type.range / 3, +(type.evades !== 'none'), (type.move - 1) / 2, +(type.momentum !== 'basic'),
      +post.led, +(post.chief !== undefined), +post.steady, +(friends === 0), Math.max(0, friends - 2) / 2, this.help / 2,
      +(room === 0), +(room < type.retreat), +Boolean(ground.hillCaps ?? ground.closeCap), +(this.sections % 3 === 0), +((this.sections & 2) === 0),
      post.foes / 2, +(gap === 1), +(gap === 2), +(gap === 3), +(gap === 4), 2 / gap, (2 * this.force) / gap, this.pressure,
      2 * deals[BESIDE]!, 2 * deals[MOVING]!, 2 * deals[MARCHING]!, 5 * deals[SHOOTING]!, 5 * deals[RUNNING]!, 2 * this.bestKill,
      2 * squashed(suffers[BESIDE]!), 2 * squashed(suffers[MOVING]!), squashed(suffers[MARCHING]!), 4 * suffers[SHOOTING]!, 4 * suffers[RUNNING]!,
      2 * this.worst, 2 * this.worstKill, 2 * squashed(this.likely), 3 * theirs * this.worstKill, 3 * ours * this.bestKill,
      2 * this.strikes, 4 * this.pays, 2 * (struck?.harm ?? 0), 2 * doom, 4 * doom * theirs, (struck?.dice ?? 0) / 5, +this.again * fear,
      2 * provided, 4 * provided * best, 2 * provided * fear,
    ];
  }
}

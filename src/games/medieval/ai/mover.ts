import type { HexId, Piece } from '../../../engine';
import type { MedievalPosition } from '../rules/game';
import { engagers } from '../rules/ground';
import { is } from '../rules/men';
import { chargesOf } from '../rules/orders/charge';
import { disengage, KNEELING_MP, movesOf } from '../rules/orders/movement';
import type { Way } from '../rules/routes';
import { mpLeft } from '../rules/values';
import { Errand } from './errand';
import { fighterFor, type Arrow } from './fighter';
import { OPEN_WAY, type Passage, type Prospect } from './prospect';
import type { Sketch } from './sketch';

/** What any move, a disengagement and a parting blow are thought to cost, besides what the blow should gain. */
const [TROUBLE, SLIPPING, PARTING] = [0.002, 0.004, 0.025];
/** M4.7: about how often a man gets past an enemy's blow. */
const GETS_PAST = 0.75;

const NOBODY: Prospect[] = [];

/** M4.7: what the blows of those whose reach a man leaves should gain. */
export function partingCost(at: MedievalPosition, man: Piece): number {
  return engagers(at, man).reduce((sum, foe) => sum + fighterFor(at, man).struckBy(fighterFor(at, foe)), 0);
}

/** One thing that a man could do with his move. */
export interface Option {
  kind: 'stay' | 'move' | 'disengage' | 'charge';
  hex: HexId;
  kneels: boolean;
  /** The enemies beside the hex, and the one that he charges. */
  foes: Prospect[];
  quarry: Prospect | undefined;
  passage: Passage;
  /** What his errand makes of it, less what getting there should cost. */
  worth: number;
  /** What its place gains over staying, blows apart, once that has been asked. He has none of it if he is stopped. */
  lure: number | undefined;
}

/** A man who has yet to move, with all that he could do. */
export class Mover {
  readonly errand: Errand;
  readonly stay: Option;
  readonly options: Option[];
  /** Those that bring him beside an enemy, and the plain moves by their hexes. */
  readonly contacts: Option[];
  readonly moves = new Map<HexId, Option>();
  /** What he is thought to do. */
  taken: Option;
  private readonly exposures = new Map<Way, readonly Arrow[]>();

  /** It must be made while nobody has been moved in thought. */
  constructor(
    at: MedievalPosition,
    private readonly sketch: Sketch,
    readonly self: Prospect,
    walks = true,
  ) {
    const { fighter } = self.stand;
    const { man } = fighter;
    const [errand, mp] = [(this.errand = new Errand(at, fighter)), mpLeft(at, man)];
    const beside = new Map<HexId, Prospect[]>();
    for (const { to } of self.outward)
      for (const hex of at.map.grid.around(to.stand.hex)) beside.set(hex, [...(beside.get(hex) ?? []), to]);
    const parting = partingCost(at, man);
    const option = (kind: Option['kind'], hex: HexId, way?: Way, quarry?: Piece): Option => {
      const [foes, risk] = [beside.get(hex) ?? NOBODY, way?.risk ?? 0];
      // M9.8: he kneels if he has the MP left, until he strikes.
      const may =
        kind === 'stay' ? KNEELING_MP <= mp || is(man, 'kneeling') : kind === 'move' && way!.cost + KNEELING_MP <= mp;
      const cost = kind === 'stay' ? 0 : !way ? SLIPPING : TROUBLE + risk * PARTING + (risk > 0 ? parting : 0);
      return {
        kind,
        hex,
        kneels: may && !fighter.rides && foes.length === 0,
        foes,
        quarry: quarry && sketch.of(quarry),
        passage: way ? { passes: GETS_PAST ** risk, arrows: this.arrowsOn(way) } : OPEN_WAY,
        worth: errand.worth(hex) - cost,
        lure: undefined,
      };
    };
    this.taken = this.stay = option('stay', man.hex);
    for (const way of walks && !is(man, 'prone') ? movesOf(at, man) : [])
      this.moves.set(way.hex, option('move', way.hex, way));
    const charges = at.board.phase === 'charge' ? chargesOf(at, man) : [];
    this.options = [
      this.stay,
      ...this.moves.values(),
      ...disengage.choices(at, man).map(({ hex }) => option('disengage', hex!)),
      ...charges.map(({ way, target }) => option('charge', way.hex, way, target)),
    ];
    this.contacts = this.options.filter(({ foes }) => foes.length > 0);
  }

  /** Whether nobody else is thought to stand there. */
  canTake({ hex }: Option): boolean {
    return (this.sketch.fray.manAt[hex] ?? this.self.stand) === this.self.stand;
  }

  take(option: Option): void {
    this.taken = option;
    this.self.quarry = option.quarry;
    this.self.passage = option.passage;
    this.sketch.fray.shift(this.self.stand, option.hex, option.kneels);
  }

  /** M5.2: the best shot that each enemy with one in hand would have at him on a way, by that enemy's place. */
  private arrowsOn(way: Way): readonly Arrow[] {
    if (!way.previous) return OPEN_WAY.arrows;
    let arrows = this.exposures.get(way);
    if (arrows) return arrows;
    const { fray } = this.sketch;
    arrows = this.arrowsOn(way.previous);
    for (const approach of this.self.inward) {
      if (!approach.from.loaded) continue;
      const { place, hex } = approach.from.stand;
      const line = fray.land.lineBetween(hex, way.hex);
      const arrow = line && fray.isClear(line) && approach.arrowAt(fray.at.map.grid.distance(hex, way.hex), line.cover);
      if (arrow && arrow.gain > (arrows[place]?.gain ?? 0)) arrows = Object.assign([...arrows], { [place]: arrow });
    }
    this.exposures.set(way, arrows);
    return arrows;
  }
}

import { cardsIn, enemyOf, NEVER, type SideId } from '../../../engine';
import type { Action, StarfallPosition } from '../rules/game';
import { factionOf } from '../rules/sides';
import type { UnitType } from '../rules/tables/units';
import { armyOf } from '../rules/units';
import { handOf } from '../rules/zones';
import { kindsIn, kindsOf, type Kind } from './forces';
import { Outlook } from './outlook';

/** The share of a unit's worth that it is bought for, and what each credit of its cost is worth kept. */
const [BOUGHT, KEPT] = [1.15, 0.7];
/** A taste that training has moved by one step is worth about half a credit. */
const TASTE = 10;
/** What each type of his faction counts for among the enemy's units, since he may yet buy it. */
const UNBOUGHT = 0.25;

/** S4.1 */
function hits({ hits: what }: UnitType, { kind }: UnitType): number {
  return Number(what === 'both' || what === kind);
}

/** What one side should buy, given what both have. */
class Market {
  private readonly own: Kind[];
  private readonly foes: { type: UnitType; share: number }[];
  private readonly icons: string[];

  constructor(private readonly outlook: Outlook) {
    const { at, side, army } = outlook;
    const faction = factionOf(at, enemyOf(side));
    const foes = [
      ...kindsIn(at, armyOf(at, enemyOf(side))).map(({ type, worth }) => ({ type, share: worth })),
      ...[...kindsOf(at).values()].flatMap(({ type, worth }) =>
        type.faction === faction ? { type, share: UNBOUGHT * worth } : [],
      ),
    ];
    const all = foes.reduce((sum, { share }) => sum + share, 0);
    this.foes = foes.map(({ type, share }) => ({ type, share: share / all }));
    this.own = kindsIn(at, army);
    this.icons = cardsIn(at.board, handOf(side)).flatMap(({ face }) => {
      const card = at.rules.cards[face ?? ''];
      return card?.type === 'combat' ? card.icons : [];
    });
  }

  /** In credits. */
  gain(name: string, kind: Kind): number {
    const [{ type, worth, attack, health, fights }, { tuning }] = [kind, this.outlook];
    let [marks, hunters, wanted] = [0, 0, 0];
    for (const foe of this.foes) {
      const others = this.own.reduce((sum, it) => sum + hits(it.type, foe.type), 0);
      marks += foe.share * hits(type, foe.type);
      hunters += foe.share * hits(foe.type, type);
      wanted += (foe.share * hits(type, foe.type)) / (1 + others / 2);
    }
    const alike = this.own.filter((it) => it.type === type).length;
    const matched = Math.min(2, this.icons.filter((icon) => icon === name).length);
    const build =
      tuning.buyAny +
      (tuning.buyDear * (type.cost - 3)) / 2 +
      (tuning.buyAttack * (attack - 6)) / 1.5 +
      (tuning.buyHealth * (health - 5.5)) / 1.5 +
      2 * tuning.buySpeed * (type.move - 2) +
      2 * tuning.buyAir * Number(type.kind === 'air') +
      2 * tuning.buyAssist * Number(!fights) +
      2 * tuning.buyCloak * Number(type.keywords.includes('cloaked'));
    const fit =
      3 * tuning.buyMarks * (marks - 0.7) +
      3 * tuning.buyHunted * (hunters - 0.7) +
      6 * tuning.buyWanted * (wanted - 0.25) +
      (tuning.buyAlike * (alike - 1)) / 2 +
      tuning.buyMatched * (matched - 1);
    return BOUGHT * worth - KEPT * type.cost + TASTE * (build + fit);
  }
}

/** S3.3: each type is put forward only in the hex that suits it best. */
export function purchaseScores(at: StarfallPosition, side: SideId, choices: readonly Action[]): number[] {
  const outlook = new Outlook(at, side);
  const market = new Market(outlook);
  const [prices, best] = [new Map<string, number>(), new Map<string, number>()];
  const gains = choices.map((choice) => {
    if (choice.kind !== 'buy') return 0;
    const kind = kindsOf(at).get(choice.type)!;
    if (!prices.has(choice.type)) prices.set(choice.type, market.gain(choice.type, kind));
    const garrison = kindsIn(at, outlook.garrison(choice.hex));
    const placing = outlook.worth(choice.hex, [...garrison, kind]) - outlook.worth(choice.hex, garrison);
    const gain = outlook.credit * prices.get(choice.type)! + placing;
    best.set(choice.type, Math.max(gain, best.get(choice.type) ?? NEVER));
    return gain;
  });
  return choices.map((choice, at) =>
    choice.kind === 'buy' && gains[at]! < best.get(choice.type)! ? NEVER : gains[at]!,
  );
}

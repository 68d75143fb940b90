import { meaningText, pathOf, text, who, type HexId, type Piece } from '../../../../engine';
import { sumOf } from '../../../../mechanics';
import { clampRoll, lookupOf, oddsName, reckon, resultOf, workingOf } from '../clash';
import { blowOf, meleePreview, supportersOf } from '../combat';
import { D6, rollOf } from '../dice';
import { terms } from '../effects';
import type { MedievalPosition, MedievalTurn, Melee, StepCalled } from '../game';
import { clearAway, entryCost, freeSteps, isEngaged } from '../ground';
import { alarm, fallBack, halt, harm, knockOut, OUTCOMES, recoilsOf, relocate, suffer } from '../harm';
import * as men from '../men';
import { doneBy, has, idsOf, is, mark, onField, piecesOf } from '../men';
import { asking, declining, type Option } from '../options';
import { waysTo } from '../routes';
import { mvtOf } from '../values';
import { button, nameOf, phrase, tell, tellAll, why } from '../words';
import { walkOf } from './walk';

function defendingSide(at: MedievalPosition, { melee }: { melee: Melee }): number {
  return at.piece(melee.defenders[0]!).side;
}

/** M6.2. Attackers whom fear held back drop out first (M18.6). */
export const chooseLead = asking<'chooseLead'>({
  side: defendingSide,
  prompt: (at, { melee }) => why('M6.2', 'ask.lead', { men: piecesOf(at, melee.defenders) }),
  assumes: text('assume.lead'),
  options(at, step): Option[] {
    const attackers = step.melee.attackers.filter((id) => !doneBy(at, at.piece(id)).balked);
    if (attackers.length === 0) {
      return [
        {
          action: { kind: 'finish' },
          offer: () => button('do.accept'),
          take: (turn) => turn.next({ kind: 'closeCombat' }),
        },
      ];
    }
    return step.melee.defenders.map((lead) => {
      const melee = { ...step.melee, attackers, defenders: [...new Set([lead, ...step.melee.defenders])] };
      // M13.8: only the man who lays himself open for it has the column.
      if (attackers[0] !== step.melee.attackers[0]) delete melee.fierce;
      return {
        action: { kind: 'lead', piece: lead },
        offer: () => ({ ...meleePreview(at, melee, 'do.lead', true), tone: 'select', picks: [{ piece: lead }] }),
        take: (turn) => turn.next({ kind: 'support', melee }),
      };
    });
  },
});

/** M10.2. M9.1: nobody joins a special attack. */
export const support = asking<'support'>({
  side: defendingSide,
  prompt: (at, { melee }) => ({
    ...why('M10.2', 'ask.support', { men: piecesOf(at, melee.defenders) }),
    routine: 'support',
  }),
  assumes: text('assume.support'),
  *options(at, { melee }) {
    const ready = melee.special || melee.occasion ? [] : supportersOf(at, piecesOf(at, melee.defenders));
    const joining = (helpers: readonly Piece[]): Melee => ({
      ...melee,
      supporters: [...melee.supporters, ...idsOf(helpers)],
    });
    const join = (turn: MedievalTurn, helpers: readonly Piece[]): void => {
      turn.vars.thisPhase.supported.push(...idsOf(helpers));
      turn.next({ kind: 'support', melee: joining(helpers) });
    };
    if (ready.length > 0) {
      const odds = (): string => oddsName(reckon(at, joining(ready)));
      yield {
        action: { kind: 'support' },
        offer: () =>
          button('do.supportAll', { men: ready, odds: odds() }, { main: true, standing: 'always', combat: true }),
        take: (turn) => join(turn, ready),
      };
    }
    yield {
      action: { kind: 'finish' },
      offer: () => button('do.noSupport', { odds: oddsName(reckon(at, melee)) }, { standing: 'never', combat: true }),
      take: (turn) => turn.next({ kind: 'strike', melee }),
    };
    for (const man of ready.length > 1 ? ready : []) {
      yield {
        action: { kind: 'support', piece: man.id },
        offer: () => ({ label: phrase('do.support', { man }), picks: [who(man)], tone: 'select' }),
        take: (turn) => join(turn, [man]),
      };
    }
  },
});

/** M13.4 */
function testLance(turn: MedievalTurn, man: Piece): void {
  const meanings = D6.map((face) => (face === 1 ? 'breaks' : 'holds'));
  if (turn.roll({ ...rollOf('lance', 'M13.4', man, 'd6'), count: 1, meanings })[0] === 'holds') return;
  tell(turn, 'M13.4', 'lance.broke', { man });
  mark(turn, man, 'lance-broken');
}

/** M6.1, M6.5, M6.6 */
export function strike(turn: MedievalTurn, { melee }: StepCalled<'strike'>): void {
  const reckoning = reckon(turn, melee);
  const { attacker, defender, charge, cells, rollTerms } = reckoning;
  if (!melee.occasion) turn.vars.thisPhase.attacked.push(...melee.defenders);
  tellAll(turn, () => workingOf(turn, reckoning));
  turn.emit({ kind: 'strike', style: 'blow', from: attacker.hex, to: defender.hex });
  const roller = { side: attacker.side, hex: defender.hex };
  const cell = turn.roll({ ...rollOf('melee', 'M6.5', roller), count: 1, meanings: cells })[0]!;
  const { result, changes } = resultOf(turn, reckoning, cell);
  if (turn.explain) {
    const total = clampRoll(turn.faces[0]! + 1 + sumOf(rollTerms));
    turn.explain(why('M6.6', 'total', { total, result: meaningText(cell) }), lookupOf(reckoning, total));
    for (const [{ rule, name }, changed] of changes)
      tell(turn, rule, 'changed', { name: nameOf(name), result: meaningText(changed) });
  }
  if (charge && is(attacker, 'mounted') && has(turn, attacker, 'lance') && !is(attacker, 'lance-broken'))
    testLance(turn, attacker);

  const beaten = OUTCOMES[result]?.on ?? null;
  const losers = beaten ? piecesOf(turn, melee[beaten]) : [];
  // M4.7, M9.4
  if (melee.occasion === 'opportunity' || (melee.special === 'ride-by' && beaten === 'attackers')) {
    for (const man of losers) halt(turn, man);
  }
  const hexes = losers.map(({ hex }) => hex);
  suffer(turn, losers, result, blowOf(melee, beaten));
  if (attacker.side !== defender.side && men.surprises(turn, attacker)) {
    for (const man of piecesOf(turn, melee.defenders)) alarm(turn, man, 'surprised');
  }
  turn.next({ kind: 'aftermath', melee, beaten, hexes });
}

/** M15.4, M6.8, M13.3: morale checks, then the advance, then berserk rage. */
export function aftermath(turn: MedievalTurn, { melee, beaten, hexes }: StepCalled<'aftermath'>): void {
  turn.next({ kind: 'closeCombat' });
  if (!beaten || melee.occasion === 'opportunity' || melee.special === 'ride-by') return;
  const [winners, losers] = [melee[beaten === 'attackers' ? 'defenders' : 'attackers'], melee[beaten]];
  const fallen = piecesOf(turn, losers);
  if (fallen.every((man, index) => man.hex !== hexes[index] || men.isDown(man))) {
    const compelled = piecesOf(turn, winners).filter((me) => {
      const attacked = beaten === 'defenders';
      const bearer = { me, declared: [attacked && melee.special] };
      return terms(turn, bearer, 'mustAdvance', { foe: fallen[0]! }).length > 0;
    });
    turn.next({ kind: 'advance', advance: { winners, losers, hexes, compelled: idsOf(compelled) } });
  }
  const berserks = beaten === 'defenders' ? winners.filter((id) => has(turn, turn.piece(id), 'berserk')) : [];
  turn.next(...berserks.map((piece) => ({ kind: 'rage', piece }) as const));
}

export function closeCombat(turn: MedievalTurn): void {
  turn.emit({ kind: 'combatEnd' });
  turn.next({ kind: 'steady' });
}

function hexOptions(
  man: Piece,
  kind: 'recoil' | 'land',
  hexes: readonly HexId[],
  take: (turn: MedievalTurn, hex: HexId) => void,
): Option[] {
  return hexes.map((hex, index) => ({
    action: { kind, hex },
    offer: () => ({
      label: phrase(`do.${kind}`, { man, to: { hex } }),
      picks: [{ hex }],
      path: [man.hex, hex],
      tone: 'retreat',
      ...(index === 0 && { standing: 'always' }),
    }),
    take: (turn) => take(turn, hex),
  }));
}

/** The best footing first, as that is what a standing order takes. */
function safestFirst(at: MedievalPosition, man: Piece, hexes: readonly HexId[]): HexId[] {
  const rank = (hex: HexId): number => entryCost(at, man, hex) + (isEngaged(at, man, hex) ? 10 : 0);
  return hexes.toSorted((a, b) => rank(a) - rank(b));
}

/** M6.7 */
export const recoil = asking<'recoil'>({
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => ({ ...why('M6.7', 'ask.recoil', { man: at.piece(piece) }), routine: 'recoil' }),
  options(at, { piece, from, stuns }): Option[] {
    const man = at.piece(piece);
    if (!onField(man)) return [];
    const hexes = recoilsOf(at, man, { from });
    if (hexes.length > 0) {
      return hexOptions(man, 'recoil', safestFirst(at, man, hexes), (turn, hex) => {
        tell(turn, 'M6.7', 'recoiled', { man, to: { hex } });
        relocate(turn, man, [hex], 'retreat');
        fallBack(turn, man);
        turn.next({ kind: 'keepOrder', piece });
      });
    }
    const take = (turn: MedievalTurn): void => {
      tell(turn, stuns ? 'M9.2' : 'M6.7', stuns ? 'recoil.cornered' : 'recoil.blocked', { man });
      // His temperament has had its say on this blow already.
      if (stuns) knockOut(turn, man);
      else harm(turn, man, 'wound');
    };
    return [{ action: { kind: 'finish' }, offer: () => button('do.accept'), take }];
  },
});

/** M2.6 */
export const thrown = asking<'thrown'>({
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => ({ ...why('M2.6', 'ask.thrown', { man: at.piece(piece) }), routine: 'recoil' }),
  options(at, step): Option[] {
    const [man, horse] = [at.piece(step.piece), at.piece(step.horse)];
    if (man.hex !== horse.hex) return [];
    const hexes = freeSteps(at, man);
    if (hexes.length > 0) {
      return hexOptions(man, 'land', safestFirst(at, man, hexes), (turn, hex) => {
        tell(turn, 'M2.6', 'thrown', { man, to: { hex } });
        relocate(turn, man, [hex], 'place');
      });
    }
    const take = (turn: MedievalTurn): void => {
      tell(turn, 'M2.6', 'horse.bolted', { man });
      clearAway(turn, horse);
    };
    return [{ action: { kind: 'finish' }, offer: () => button('do.accept'), take }];
  },
});

function advancesOf(at: MedievalPosition, { advance }: StepCalled<'advance'>, ids: readonly number[]): Option[] {
  return piecesOf(at, ids)
    .filter(men.isFit)
    .flatMap((man) => {
      const mp = Math.floor(mvtOf(at, man) / 2);
      const ways = waysTo(at, man, { mp, allows: (from, to) => from.steps > 0 || advance.hexes.includes(to) });
      return ways.map((way): Option => {
        const words = { man, to: { hex: way.hex } };
        return {
          action: { kind: 'advance', piece: man.id, hex: way.hex },
          offer: () => ({
            label: phrase('do.advance', words),
            picks: [...(ids.length > 1 ? [who(man)] : []), { hex: way.hex }],
            path: [man.hex, ...pathOf(way)],
            tone: 'move',
          }),
          take(turn) {
            tell(turn, 'M6.8', 'advanced', words);
            men.note(turn, man, { halted: false, refuge: man.hex });
            const walk = walkOf(man, pathOf(way), 'advance', { spared: advance.losers });
            turn.next({ kind: 'walk', walk }, { kind: 'keepOrder', piece: man.id });
          },
        };
      });
    });
}

/** M6.8: a compulsory advance lapses where there is no way. */
export const advance = asking<'advance'>({
  side: (at, step) => at.piece(step.advance.winners[0]!).side,
  prompt: (at, step) => ({
    ...why('M6.8', 'ask.advance', { men: piecesOf(at, step.advance.winners) }),
    routine: 'advance',
  }),
  options(at, step): Option[] {
    const forced = advancesOf(at, step, step.advance.compelled);
    const [first, ...rest] = forced.length > 0 ? forced : advancesOf(at, step, step.advance.winners);
    if (!first) return [];
    const stay = declining('finish', () => button('do.stay', {}, { main: true, standing: 'never' }));
    return [
      { ...first, offer: () => ({ ...first.offer(), standing: 'always' }) },
      ...rest,
      ...(forced.length > 0 ? [] : [stay]),
    ];
  },
});

import { enemyOf, who, type HexId, type Piece, type PieceId, type RuleId, type SideId } from '../../../../engine';
import { engineServedBy } from '../crews';
import type { MedievalPosition, Phase, Shot, StepCalled } from '../game';
import { doneBy, idsOf, is, isFit, isMan, kitOf, note, onField, piecesOf } from '../men';
import { any, asking, type Deeds, type Option } from '../options';
import { refuse } from '../refusals';
import { ralliedBy } from '../steps/morale';
import { allShotsOf } from '../steps/shooting';
import { chanceOf, testOf } from '../stress';
import { mpLeft } from '../values';
import { button, phrase, tell, why } from '../words';
import { attack, demandSurrender, duel, quarryOf, rideBy } from './attacks';
import { charge, chargeRule, mustCharge } from './charge';
import { climbs, jumps } from './crossing';
import { disengage, mayMove, move, posture, saddle, standUp, wheel } from './movement';
import { calling, callVolley } from './parties';
import { crossbowDrill, mayShoot, serveEngine, shooting, throwFire } from './shooting';
import { batter, lean, setFire, shift, smash, workDoors } from './works';

/** M15.10 */
const rally: Deeds = function* (at, man) {
  const { offensive, spent, moved, rallied } = doneBy(at, man);
  if (!kitOf(at, man).grade || !isFit(man) || offensive || spent || moved || rallied) return;
  const men = ralliedBy(at, man);
  if (men.length === 0) return;
  yield {
    action: { kind: 'rally', piece: man.id },
    offer: () =>
      button(
        'do.rally',
        { man, men, chance: chanceOf(at, man, 'rally') },
        { main: true, preview: { reasons: testOf(at, man, 'rally').working(), pieces: idsOf(men) } },
      ),
    take(turn) {
      tell(turn, 'M15.10', 'rallies', { man });
      note(turn, man, { rallied: true });
      turn.next({ kind: 'test', piece: man.id, test: 'rally' });
    },
  };
};

/** What can be done in a phase. */
interface Agenda {
  rule: RuleId;
  /** A condition on all that a man can do. */
  able?: (at: MedievalPosition, man: Piece) => boolean;
  men: readonly Deeds[];
  structures?: readonly Deeds[];
  /** M11.1: what a captor can have a prisoner do. */
  captives?: readonly Deeds[];
  /** The phase cannot end while this holds for anyone. */
  owes?: (at: MedievalPosition, man: Piece) => unknown;
  /** The kind of shot that everyone can be told to take. */
  atWill?: Shot['when'];
}

// The deeds that are quickest to find come first: listing who can act stops at the first.
const AGENDAS: Record<Phase, Agenda> = {
  fire: {
    rule: 'M5.1',
    men: [shooting('offensive'), throwFire, crossbowDrill, callVolley],
    structures: [serveEngine],
    atWill: 'offensive',
  },
  charge: { rule: 'M7.1', men: [charge], owes: mustCharge },
  move: {
    rule: 'M4.1',
    able: mayMove,
    men: [
      standUp,
      posture,
      wheel,
      move,
      disengage,
      rideBy,
      saddle,
      jumps,
      climbs,
      workDoors,
      setFire,
      calling('march'),
      calling('shield-wall'),
    ],
    structures: [lean, shift],
    captives: [move],
  },
  lastShots: { rule: 'M5.2', men: [shooting('defensive')], atWill: 'defensive' },
  rally: { rule: 'M15.10', men: [rally] },
  melee: {
    rule: 'M6.1',
    men: [attack, demandSurrender, duel, calling('attack'), calling('spear-wall'), shooting('extra'), smash],
    structures: [batter],
    owes: quarryOf,
  },
};

function sideIn(at: MedievalPosition, phase: Phase): SideId {
  return phase === 'lastShots' ? enemyOf(at.board.turn.side) : at.board.turn.side;
}

function deedsFor(at: MedievalPosition, phase: Phase, piece: Piece): readonly Deeds[] {
  const { able, men, structures = [], captives = [] } = AGENDAS[phase];
  const own = piece.side === sideIn(at, phase);
  const works = at.survey.works[piece.id];
  if (!isMan(at, piece)) return own && works && !works.built ? structures : [];
  if (own === is(piece, 'captive') || able?.(at, piece) === false) return [];
  return own ? men : captives;
}

function* deedsOf(at: MedievalPosition, phase: Phase, piece: Piece): Generator<Option> {
  for (const deeds of deedsFor(at, phase, piece)) yield* deeds(at, piece);
}

export function owesBlow(at: MedievalPosition, phase: Phase, piece: Piece): boolean {
  return isMan(at, piece) && Boolean(AGENDAS[phase].owes?.(at, piece));
}

/** A phase's question, with all who can do something. Picking among them changes nothing, so they are listed once. */
export function ordersFor(at: MedievalPosition, phase: Phase, actor: PieceId | null): StepCalled<'orders'> {
  const doers = new Map<Deeds, ReadonlySet<Piece>>();
  const hasAny = (deeds: Deeds, piece: Piece): boolean => {
    if (!deeds.doers) return deeds.some?.(at, piece) ?? any(deeds(at, piece));
    if (!doers.has(deeds)) doers.set(deeds, new Set(deeds.doers(at)));
    return doers.get(deeds)!.has(piece);
  };
  const canAct = (piece: Piece): boolean => deedsFor(at, phase, piece).some((deeds) => hasAny(deeds, piece));
  const ready = at.board.pieces.filter((piece) => onField(piece) && canAct(piece));
  return { kind: 'orders', phase, actor, ready: idsOf(ready) };
}

/** Those who can act, and the one among them who is being given his orders. */
function cast(at: MedievalPosition, step: StepCalled<'orders'>): { ready: Piece[]; actor: Piece | undefined } {
  const ready = piecesOf(at, step.ready);
  return { ready, actor: ready.length === 1 ? ready[0] : ready.find(({ id }) => id === step.actor) };
}

/** The hexes where a click could mean two things: a ladder or a move onto it, a tower or the man in it. */
function crowdedHexes(deeds: readonly Option[], others: readonly Piece[]): Set<HexId> {
  const steps = deeds.filter(({ action }) => ['move', 'shift', 'lean'].includes(action.kind));
  const [taken, crowded] = [new Set(steps.map(({ action }) => action.hex)), new Set<HexId>()];
  for (const { hex } of others) (taken.has(hex) ? crowded : taken).add(hex);
  return crowded;
}

function* everyoneShoots(
  at: MedievalPosition,
  when: Shot['when'],
  ready: readonly Piece[],
  actor?: Piece,
): Generator<Option> {
  // M19.2: a crewman who shot would leave his engine idle.
  const spared = (man: Piece): boolean => when === 'offensive' && engineServedBy(at, man) !== undefined;
  const shooters = ready.filter((man) => isMan(at, man) && mayShoot(at, man, when) && !spared(man));
  const hasShot = (man: Piece): boolean => any(allShotsOf(at, man, when));
  if (!shooters.some(hasShot)) return;
  yield {
    action: { kind: 'atWill' },
    offer() {
      const men = shooters.filter(hasShot);
      // Whoever is picked would seem to be the one who shoots.
      const key = (actor ? men.includes(actor) : men.length > 1) ? 'do.allShoot' : 'do.othersShoot';
      const words = { count: men.length, man: men[0]! };
      return button(key, words, when === 'defensive' ? { main: true, standing: 'always' } : {});
    },
    take: (turn) => turn.next({ kind: 'atWill', when, waiting: idsOf(shooters) }),
  };
}

export function* optionsIn(at: MedievalPosition, step: StepCalled<'orders'>): Generator<Option> {
  const { phase } = step;
  const { atWill } = AGENDAS[phase];
  const { ready, actor } = cast(at, step);
  const resume = { kind: 'resume', phase, actor: actor?.id ?? null } as const;
  const deeds = actor ? [...deedsOf(at, phase, actor)] : [];
  for (const option of [...deeds, ...(atWill ? everyoneShoots(at, atWill, ready, actor) : [])]) {
    const { action, offer, melee, shot, risky } = option;
    yield {
      action,
      offer,
      melee,
      shot,
      risky,
      take(turn) {
        option.take(turn);
        turn.next(resume);
      },
    };
  }
  const others = ready.filter((piece) => piece !== actor);
  let crowded: Set<HexId> | undefined;
  for (const man of others) {
    yield {
      action: { kind: 'select', piece: man.id },
      offer: () => ({
        label: phrase('do.select', { man }),
        // Choices with the same picks are put as buttons.
        picks: [(crowded ??= crowdedHexes(deeds, others)).has(man.hex) ? { hex: man.hex } : who(man)],
        tone: 'select',
      }),
      take: (turn) => turn.next({ ...step, actor: man.id }),
    };
  }
  if (ready.some((man) => owesBlow(at, phase, man))) return;
  const idle = phase === 'move' && at.vars.thisPhase.mover === null;
  yield {
    action: { kind: 'finish' },
    offer: () =>
      button(
        `do.finish.${phase}`,
        {},
        {
          ...(phase === 'lastShots' ? { standing: 'never' } : phase !== 'rally' && { main: true }),
          ...(idle && { caution: phrase('caution.nobodyMoved') }),
        },
      ),
    take: () => undefined,
  };
}

/** A phase: pick a piece, give it an order, and so on until the side has done. With nobody to order, it passes. */
export const orders = asking<'orders'>({
  side: (at, { phase }) => sideIn(at, phase),
  // So that the last move of a phase can still be undone.
  insists: (at, { phase }) => phase === 'move' && at.vars.thisPhase.mover !== null,
  prompt(at, step) {
    const { phase } = step;
    const { ready, actor } = cast(at, step);
    const { rule, atWill } = AGENDAS[phase];
    const routine = phase === 'lastShots' && { routine: 'defensiveFire' };
    const bound = ready.filter((man) => owesBlow(at, phase, man));
    const owed =
      bound[0] && why(phase === 'charge' ? chargeRule(at, bound[0]) : 'M7.2', `ask.${phase}.owed`, { men: bound });
    if (actor) {
      const mp = isMan(at, actor) ? mpLeft(at, actor) : 0;
      const key = isMan(at, actor) ? `ask.${phase}.actor` : 'ask.structure';
      const order = phrase(key, { man: actor, mp });
      const text = owed ? phrase('ask.owing', { order, owed: owed.text }) : order;
      return { rule: owed?.rule ?? rule, text, selected: [actor.id], ...(atWill && { kind: 'aim' }), ...routine };
    }
    if (owed) return owed;
    if (ready.length === 0) return { ...why(rule, 'ask.allMoved'), ...routine };
    return { ...why(rule, `ask.${phase}`), kind: phase, ...routine };
  },
  options: optionsIn,
  refuse: (at, step, picks) => refuse(at, step.phase, sideIn(at, step.phase), cast(at, step).actor, picks),
});

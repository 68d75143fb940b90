import type { Overlay, Spot, Tone } from '../../battlefield/contract';
import type { Choice, Refusal, Setting, Target } from '../../engine';
import { layered, pointingAt } from '../table/hints';
import { playsCard } from './arming';
import { choiceMade, choicesAfter, nextTargets, ruleOnOffer, targetAt } from './picking';
import { groupFor } from './plan/group';
import { pieceIn, type Offered } from './plan/offered';
import type { SessionState } from './session';

function marking(marks: readonly (readonly [Target | undefined, Tone])[]): Partial<Overlay> {
  return {
    pieces: marks.flatMap(([target, tone]) => (target && 'piece' in target ? [{ piece: target.piece, tone }] : [])),
    hexes: marks.flatMap(([target, tone]) => (target && 'hex' in target ? [{ hex: target.hex, tone }] : [])),
  };
}

/** A choice's own tone belongs to its last click on the board; those before it only select. */
function toneAt({ picks, tone = 'select' }: Choice, depth: number): Tone {
  const later = picks.slice(depth + 1);
  return 'piece' in (picks[depth] ?? {}) && later.some((pick) => !('option' in pick)) ? 'select' : tone;
}

function previewing({ preview, path, tone = 'move', approach, together }: Offered): Overlay {
  const line = approach ? { from: path!.at(-1)!, to: approach.hex } : preview?.line;
  const paths = together?.paths ?? (path ? [path] : []);
  return layered(pointingAt({ hexes: preview?.hexes }, 'area'), pointingAt({ pieces: preview?.pieces }, 'select'), {
    arrows: [
      ...paths.map((hexes) => ({ path: hexes, tone: approach ? 'move' : tone })),
      ...(line ? [{ path: [line.from, line.to], tone: 'attack' as const }] : []),
    ],
  });
}

function refusing({ line, hexes }: Partial<Refusal>): Partial<Overlay> {
  if (!line) return {};
  const obstacles = hexes?.filter((hex) => hex !== line.from && hex !== line.to);
  return { ...pointingAt({ hexes: obstacles }, 'obstacle'), sight: { ...line, blocked: true } };
}

/** The choice that a click would settle on: on the spot or the card under the pointer. */
export function pointedChoice(
  state: SessionState,
  spot: Spot | undefined,
  card: string | undefined,
): Choice | undefined {
  const { decision, picks, board } = state;
  const choices = decision?.choices ?? [];
  const target = card ? { card } : spot && targetAt(nextTargets(choices, picks), board, spot);
  const reached = target ? [...picks, target] : undefined;
  return (
    reached && (choiceMade(choices, reached) ?? choicesAfter(choices, reached).find((it) => it.assumed && it.preview))
  );
}

/** What can be clicked, what has been, and what would follow. */
export function overlayOf(setting: Setting, state: SessionState, pointed: Choice | undefined): Overlay {
  const { board, decision, awaited, picks, armed, aimed, refusal, plan, grouped } = state;
  if (!decision || awaited !== undefined) return layered();
  if (aimed)
    return layered(...aimed.flatMap(({ choice }) => [previewing(choice), marking([[choice.picks.at(-1), 'attack']])]));
  const open = choicesAfter(decision.choices, picks);
  const shown = (playsCard(pointed) ? pointed : armed) ?? pointed;
  const [reached] = picks.length > 0 ? open.filter((choice) => choice.picks.length === picks.length) : [];
  const aims = plan.aims.map(({ piece, hex }) => ({ path: [board.pieces[piece]!.hex, hex], tone: 'spent' as const }));
  // The orders that are left stay on offer while a piece is moved early.
  const orders = open.some(({ early }: Offered) => early) ? decision.choices.filter(({ leads }) => leads) : [];
  return layered(
    { arrows: aims },
    pointingAt({ pieces: decision.prompt.pieces }),
    marking(orders.map(({ picks: [piece] }) => [piece, 'select'])),
    marking(open.map((choice) => [choice.picks[picks.length], toneAt(choice, picks.length)])),
    marking(ruleOnOffer(decision)?.targets.map((target) => [target, 'select']) ?? []),
    shown ? previewing(shown) : { arrows: reached?.path && [{ path: reached.path, tone: 'move' }] },
    pointingAt({ pieces: decision.prompt.selected }, 'selected'),
    marking(picks.map((pick) => [pick, 'selected'])),
    grouped && !armed ? pointingAt(groupFor(setting, { board, decision }, pieceIn(picks[0])!), 'selected') : undefined,
    armed && armed.tone !== 'attack' ? marking([[armed.picks.at(-1), 'selected']]) : undefined,
    refusal && refusing(refusal),
  );
}

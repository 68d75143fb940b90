import type { Overlay, Spot, Tone } from '../../battlefield/contract';
import type { Choice, Refusal, Target } from '../../engine/rules/decision';
import { layered, pointingAt } from '../table/hints';
import { playsCard } from './arming';
import { choiceMade, choicesAfter, nextTargets, ruleOnOffer, targetAt } from './picking';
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

function previewing({ preview, path, tone = 'move' }: Choice): Overlay {
  const line = preview?.line && [preview.line.from, preview.line.to];
  return layered(pointingAt({ hexes: preview?.hexes }, 'area'), pointingAt({ pieces: preview?.pieces }, 'select'), {
    arrows: [...(path ? [{ path, tone }] : []), ...(line ? [{ path: line, tone: 'attack' as const }] : [])],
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
  const { decision, picks, view } = state;
  const choices = decision?.choices ?? [];
  const target = card ? { card } : spot && targetAt(nextTargets(choices, picks), view.state.board, spot);
  return target && choiceMade(choices, [...picks, target]);
}

/** What can be clicked, what has been, and what would follow. */
export function overlayOf(state: SessionState, pointed: Choice | undefined): Overlay {
  const { decision, awaited, picks, armed, aimed, refusal } = state;
  if (!decision || awaited !== undefined) return layered();
  if (aimed)
    return layered(...aimed.map(previewing), marking(aimed.map(({ picks: [, target] }) => [target, 'attack'])));
  const open = choicesAfter(decision.choices, picks);
  const shown = (playsCard(pointed) ? pointed : armed) ?? pointed;
  const [reached] = picks.length > 0 ? open.filter((choice) => choice.picks.length === picks.length) : [];
  return layered(
    pointingAt({ pieces: decision.prompt.pieces }),
    marking(open.map((choice) => [choice.picks[picks.length], toneAt(choice, picks.length)])),
    marking(ruleOnOffer(decision)?.targets.map((target) => [target, 'select']) ?? []),
    shown ? previewing(shown) : { arrows: reached?.path && [{ path: reached.path, tone: 'move' }] },
    pointingAt({ pieces: decision.prompt.selected }, 'selected'),
    marking(picks.map((pick) => [pick, 'selected'])),
    armed && armed.tone !== 'attack' ? marking([[armed.picks.at(-1), 'selected']]) : undefined,
    refusal && refusing(refusal),
  );
}

import { stamp } from '../art/pen';
import { dressIn, sideColour } from '../art/pieces';
import { mountOf, paintFigure } from '../figures/figure';
import { isLoneMan } from '../stack';
import type { Token } from '../tokens';
import { effect, type Theatre } from './theatre';

/** More would only cover one another. */
const MOST_FALLING = 6;

/** One figure topples from a unit for each loss, and lies a while. A lone man's wound is not his fall. */
export function fell(theatre: Theatre, { piece, rest }: Token, losses: number): void {
  const { look, tokens } = theatre;
  const dress = dressIn(look, piece, tokens.detail);
  if (!dress || isLoneMan(look, piece)) return;
  const figure = { dress, colour: sideColour(look, piece.side), left: piece.side === 1, pale: piece.side === 1 };
  const fallen = stamp(`fallen ${piece.side} ${piece.type}`, 70, (pen) =>
    paintFigure(pen, figure, undefined, mountOf(dress) ? 0.75 : 0.95),
  );
  const back = figure.left ? 1 : -1;
  for (let loss = 0; loss < Math.min(losses, MOST_FALLING); loss++) {
    const [x, y] = [rest.x + ((loss * 23) % 46) * back - 14 * back, rest.y + 2 + ((loss * 13) % 22)];
    effect(theatre, fallen, { delay: loss * 110, duration: 1500 }, (decal, share) => {
      const down = Math.min(1, share * 4) ** 2;
      decal.position.set(x + back * down * 12, y + down * 4);
      decal.rotation = back * down * 1.5;
      decal.alpha = Math.min(1, (1 - share) * 3.5);
    });
  }
}

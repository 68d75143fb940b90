import { expect, type Game } from './fixtures';

const HEX = /\b[A-Z]\d+\b/g;

function hexesIn(label: string) {
  return label.match(HEX) ?? [];
}

/** Rough, but enough to march towards the middle of the skirmish map. */
function fromMiddle(hex = '') {
  return Math.abs(hex.charCodeAt(0) - 'E'.charCodeAt(0)) + 3 * Math.abs(Number(hex.slice(1)) - 4);
}

function bestMove(labels: string[]) {
  const moves = labels.filter((label) => label.startsWith('Move') && !/Tribune|Captain/.test(label)).map(hexesIn);
  const gain = ([from, to]: string[]) => fromMiddle(from) - fromMiddle(to);
  return moves.filter((move) => gain(move) > 0).sort((a, b) => gain(b) - gain(a))[0];
}

async function finish(game: Game, label: string) {
  await game.press(game.answer(label));
  if (await game.answer(`${label} anyway`).isVisible()) await game.press(game.answer(`${label} anyway`));
}

/**
 * Makes one decision of an Ancients battle, and says what it was. It reads the open Choices to learn what is legal,
 * and answers only by clicking cards, hexes and the prompt's buttons. If `shy`, it evades where it can.
 * Without `odds` it does not wait for them, since their worker cannot be fetched from a server that is down.
 */
export async function decide(game: Game, shy: boolean, odds = true): Promise<string> {
  if (await game.dialog('Pass the device').isVisible()) {
    await game.takeDevice();
    return 'hand-over';
  }
  const labels = await game.choices.allTextContents();
  const find = (pattern: RegExp) => labels.find((label) => pattern.test(label));
  const [card, order, move] = [find(/^Play (?!Pre-empt)/), find(/^(Order|Return)/), bestMove(labels)];
  const [blow, spot] = [find(/^Attack/) ?? find(/^Fire/), find(/^(Fall back|Roll against)/)];

  if (card) {
    const face = game.hand.getByRole('button', { name: new RegExp(`^${card.slice(5)}`) }).first();
    await game.press(face);
    await game.press(face);
    return card;
  }
  if (order) {
    await game.click(hexesIn(order)[0]!);
    return order;
  }
  if (move) {
    await game.click(...move);
    return `Move ${move.join(' ')}`;
  }
  if (blow) {
    const [target, unit] = hexesIn(blow);
    await game.click(unit!, target!);
    await expect(game.page.getByRole('region', { name: 'Forecast' })).toContainText(odds ? '%' : /./);
    await game.click(target!);
    return blow;
  }
  if (spot) {
    await game.click(hexesIn(spot)[0]!);
    return spot;
  }
  const button =
    (shy ? find(/^Evade/) : undefined) ?? find(/^(Stand|Battle back|Ignore|Stay|Leave|Done|End turn|No bonus)/);
  if (!button) throw new Error(`No answer to: ${labels.join(' | ')}`);
  await finish(game, button);
  return button;
}

export async function playUntil(game: Game, done: (made: string[]) => boolean | Promise<boolean>) {
  const made: string[] = [];
  while (!(await done(made))) {
    made.push(await decide(game, !made.includes('Evade')));
    expect(made.length, made.slice(-6).join('\n')).toBeLessThan(900);
  }
  return made;
}

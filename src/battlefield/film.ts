// A combat as the frames of a film, for places where no script may run.
import type { Board, RollEvent } from '../engine';
import type { HexId } from '../hex/grid';
import { arrowStamp } from './art/arrows';
import { changeStamp, DIE, dieStamp } from './art/effects';
import { IVORY, GOLD, newPen, type Pen } from './art/pen';
import { boxAround, HEX, Layout, middleOf, type Box } from './geometry';
import type { Scene } from './ground/plan';
import type { Themes } from './ground/studio';
import { paintGround, pictureBox } from './picture';

/** One line of the log. */
export interface Shot {
  board: Board;
  words: string;
  arrows: readonly { path: readonly HexId[] }[];
  roll?: RollEvent;
  /** Strength gained or lost. */
  changes: readonly { hex: HexId; by: number }[];
}

export interface Film {
  scene: Scene;
  title: string;
  /** These stay under every frame. */
  odds: readonly string[];
  hexes: readonly HexId[];
  shots: readonly Shot[];
}

/** In pixels. */
const [WIDTH, FIELD, CAPTION, LINE, PAD] = [640, 340, 66, 19, 10];
/** The frames in which dice tumble. */
const TUMBLES = 3;

/** The action and a little more, in the shape of the frame, and within the map where that allows. */
function framed(layout: Layout, hexes: readonly HexId[]): Box {
  const [wanted, map] = [
    boxAround(
      hexes.map((hex) => layout.centre(hex)),
      1.3 * HEX.width,
    ),
    pictureBox(layout),
  ];
  const width = Math.max(wanted.width, (wanted.height * WIDTH) / FIELD, 6 * HEX.width);
  const [height, middle] = [(width * FIELD) / WIDTH, middleOf(wanted)];
  const within = (at: number, size: number, from: number, room: number): number =>
    size > room ? from + (room - size) / 2 : Math.max(from, Math.min(from + room - size, at - size / 2));
  return {
    x: within(middle.x, width, map.x, map.width),
    y: within(middle.y, height, map.y, map.height),
    width,
    height,
  };
}

function wrapped({ context }: Pen, words: string, most: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= WIDTH - 2 * PAD) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
}

function write(pen: Pen, words: string, y: number, font: string, ink: string, most = 1): void {
  Object.assign(pen.context, {
    font: `${font} Figures, 'Alegreya Sans', sans-serif`,
    fillStyle: ink,
    textAlign: 'left',
  });
  wrapped(pen, words, most).forEach((line, at) => pen.context.fillText(line, PAD, y + at * LINE, WIDTH - 2 * PAD));
}

function throwDice(pen: Pen, { look }: Scene, { die, faces, meanings }: RollEvent, left: number): void {
  const size = Math.min(1.2, (WIDTH - 2 * PAD) / (faces.length * (DIE + 8)));
  faces.forEach((face, at) => {
    const shown = (face + left * (at + 1)) % meanings.length;
    const stamp = dieStamp(
      die,
      shown,
      look.dice[die]?.[shown],
      left > 0 ? undefined : look.meanings[String(meanings[face])]?.tone,
    );
    const place = {
      x: WIDTH / 2 + (at - (faces.length - 1) / 2) * (DIE + 8) * size - 14 * left,
      y: FIELD - 34 - 9 * left,
    };
    pen.at(place, () => stamp.paint(pen), left * (at % 2 ? 0.9 : -0.7), size);
  });
}

/** Each frame, with the milliseconds that it stays. */
export async function framesOf(film: Film, themes: Themes): Promise<{ image: ImageData; delay: number }[]> {
  const { scene, title, odds, shots } = film;
  const layout = new Layout(scene.map.grid);
  const field = newPen(WIDTH, FIELD).context;
  const easel = (await paintGround(field.canvas, scene, themes, {
    layout,
    labels: true,
    box: framed(layout, film.hexes),
  }))!;
  const ground = field.getImageData(0, 0, WIDTH, FIELD);
  const height = FIELD + CAPTION + (odds.length + 1) * LINE + PAD;
  const pen = newPen(WIDTH, height);
  return shots.flatMap(({ board, words, arrows, roll, changes }, index) => {
    field.putImageData(ground, 0, 0);
    easel.paintPieces({ ...scene, board });
    for (const { path } of arrows)
      arrowStamp(
        path.map((hex) => layout.centre(hex)),
        'attack',
      ).paint(easel.pen);
    for (const { hex, by } of changes) easel.pen.at(layout.centre(hex), () => changeStamp(by).paint(easel.pen));
    // Dice lie on the table until the next are thrown.
    const lying = shots.slice(0, index + 1).findLast((shot) => shot.roll)?.roll;
    return Array.from({ length: roll ? TUMBLES + 1 : 1 }, (_, frame) => {
      const left = roll ? TUMBLES - frame : 0;
      pen.context.fillStyle = '#17120e';
      pen.context.fillRect(0, 0, WIDTH, height);
      pen.context.drawImage(field.canvas, 0, 0);
      if (lying) throwDice(pen, scene, lying, left);
      if (left === 0) write(pen, words, FIELD + LINE + 2, '17px', IVORY, 3);
      odds.forEach((line, at) => write(pen, line, FIELD + CAPTION + (at + 0.7) * LINE, '15px', GOLD));
      write(pen, title, height - PAD, '13px', '#b9aa8c');
      const reading = Math.min(4000, 700 + 28 * words.length) + (index === shots.length - 1 ? 2000 : 0);
      return { image: pen.context.getImageData(0, 0, WIDTH, height), delay: left > 0 ? 110 : reading };
    });
  });
}

import { Container } from 'pixi.js';
import type { RollEvent } from '../../engine/state/events';
import { DIE, dieStamp } from '../art/effects';
import { resized, type Stamp } from '../art/pen';
import { Decal } from '../decals';
import { clamp, HEX, type Point } from '../geometry';
import { legible, type Theatre } from './theatre';
import { easeOut, type Motion } from './timeline';

/** Milliseconds from the throw: the dice lie still, the story goes on, they start to fade, they are gone. */
const [LANDED, READ, FADING, GONE] = [430, 800, 1750, 2050];
const IN_A_ROW = 6;
const PITCH = DIE + 8;
const TRAY = 'dice';

/** Where the dice lie: beside the hex, away from whoever struck at it, and within the view. */
function trayCentre({ camera }: Theatre, hex: Point, striker: Point | undefined, width: number, height: number): Point {
  const { view } = camera;
  const reach = HEX.radius - 6 + height / 2;
  const fits = (way: number): boolean =>
    Math.abs(hex.y + way * reach - view.y - view.height / 2) <= (view.height - height) / 2;
  const away = striker && striker.y < hex.y ? 1 : -1;
  return {
    x: clamp(hex.x, view.x + width / 2, view.x + view.width - width / 2),
    y: clamp(hex.y + (fits(away) ? away : -away) * reach, view.y + height / 2, view.y + view.height - height / 2),
  };
}

/** Tumbles a roll's dice beside its hex. The story waits only until they can be read. */
export function throwDice(theatre: Theatre, roll: RollEvent, hex: Point, striker: Point | undefined): Motion {
  const { look, effects, press, timeline } = theatre;
  const size = legible(theatre);
  const rows = Math.ceil(roll.faces.length / IN_A_ROW);
  const files = Math.ceil(roll.faces.length / rows);
  const faceStamp = (face: number, judged: boolean): Stamp => {
    const tone = judged ? look.meanings[String(roll.meanings[face])]?.tone : undefined;
    return resized(dieStamp(roll.die, face, look.dice[roll.die]?.[face], tone), size);
  };

  // Two rolls on show at once would be read as one.
  for (const earlier of effects.getChildrenByLabel(TRAY)) earlier.visible = false;
  const tray = effects.addChild(new Container({ label: TRAY }));
  tray.position.copyFrom(trayCentre(theatre, hex, striker, files * PITCH * size, rows * PITCH * size));
  const dice = roll.faces.map((face) => ({ face, decal: tray.addChild(new Decal(press, faceStamp(face, false))) }));

  timeline.flourish({
    duration: GONE,
    play(share) {
      const time = share * GONE;
      tray.alpha = clamp(Math.min(time / 80, (GONE - time) / (GONE - FADING)), 0, 1);
      dice.forEach(({ face, decal }, index) => {
        const done = Math.min(1, time / (LANDED - ((index * 47) % 110)));
        const left = 1 - easeOut(done);
        const bounce = Math.abs(Math.sin(done * Math.PI * 2.5 + Math.PI / 2)) * (1 - done);
        const x = ((index % files) - (files - 1) / 2) * PITCH;
        const y = (Math.floor(index / files) - (rows - 1) / 2) * PITCH;
        decal.position.set((x - left * (60 + x / 2)) * size, (y - bounce * 26) * size);
        decal.rotation = left * (index % 2 ? 7 : -6);
        decal.scale.set(1 + bounce * 0.25);
        decal.show(faceStamp((face + Math.floor((1 - done) * 6)) % roll.meanings.length, time >= LANDED));
      });
    },
    end: () => tray.destroy({ children: true }),
  });
  return { duration: READ, play: () => {} };
}

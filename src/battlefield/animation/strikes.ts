import type { GameEvent } from '../../engine/state/events';
import { ARROW, BALL, BEAM, DUST, FIRE, POWDER, SMOKE, SPARK, STONE } from '../art/effects';
import { TAU, type Stamp } from '../art/pen';
import { bearing, between, gap, stepped, type Point } from '../geometry';
import { effect, type Theatre } from './theatre';
import { arch, easeOut, type Motion } from './timeline';

type Strike = Extract<GameEvent, { kind: 'strike' }>;

/** Puffs that spread from a point and thin out. */
export function billow(theatre: Theatre, stamp: Stamp, centre: Point, spread: number, delay = 0): void {
  for (let puff = 0; puff < 7; puff++) {
    effect(theatre, stamp, { delay, duration: 560 + (puff % 3) * 170 }, (decal, share) => {
      decal.position.copyFrom(stepped(centre, puff * 2.4, spread * easeOut(share) * (0.5 + (puff % 3) / 4)));
      decal.scale.set((0.3 + easeOut(share)) * (spread / 40));
      decal.alpha = 1 - share;
    });
  }
}

/** Powder smoke rolls out from a muzzle, and hangs. */
function gunsmoke(theatre: Theatre, muzzle: Point, angle: number, reach: number, delay: number): void {
  for (let puff = 0; puff < 4; puff++) {
    effect(theatre, POWDER, { delay, duration: 1900 + puff * 350 }, (decal, share) => {
      const rolled = easeOut(Math.min(1, share * 4.5));
      const { x, y } = stepped(muzzle, angle + Math.sin(puff * 2.4 + delay) * 0.3, (reach * rolled * (puff + 1)) / 4);
      decal.position.set(x + share * 9, y - share * 7);
      decal.scale.set((0.2 + rolled * 0.6 + share * 0.4) * (0.5 + (puff * reach) / 260));
      decal.alpha = 1 - share ** 2;
    });
  }
}

function flash(theatre: Theatre, stamp: Stamp, centre: Point, size: number, delay: number): void {
  effect(theatre, stamp, { delay, duration: 260 }, (decal, share) => {
    decal.position.copyFrom(centre);
    decal.scale.set(size * (0.3 + 0.8 * easeOut(share)));
    decal.alpha = 1 - share ** 2;
  });
}

function lob(theatre: Theatre, stamp: Stamp, from: Point, to: Point, duration: number, delay = 0): void {
  const height = Math.min(70, gap(from, to) * 0.22);
  const place = (share: number): Point => {
    const { x, y } = between(from, to, share);
    return { x, y: y - arch(share) * height };
  };
  effect(theatre, stamp, { delay, duration }, (decal, share) => {
    decal.position.copyFrom(place(share));
    decal.rotation = stamp === STONE ? share * TAU : bearing(place(share), place(share + 0.01));
    decal.scale.set(1 + arch(share) * 0.35);
  });
}

/** Each starts its effects, and gives the milliseconds until the strike has landed. */
const STYLES: Record<Strike['style'], (theatre: Theatre, from: Point, to: Point) => number> = {
  blow(theatre, from, to) {
    flash(theatre, SPARK, between(from, to, 0.62), 1, 130);
    return 320;
  },
  arrows(theatre, from, to) {
    for (let shaft = 0; shaft < 6; shaft++) {
      lob(theatre, ARROW, stepped(from, shaft * 2.4, 14), stepped(to, shaft * 2.4, 18), 380, shaft * 28);
    }
    billow(theatre, DUST, to, 28, 400);
    return 480;
  },
  stone(theatre, from, to) {
    lob(theatre, STONE, from, to, 460);
    billow(theatre, DUST, to, 46, 450);
    return 500;
  },
  volley(theatre, from, to) {
    const angle = bearing(from, to);
    for (let file = 0; file < 5; file++) {
      const muzzle = stepped(stepped(from, angle, 30), angle + Math.PI / 2, (file - 2) * 13);
      gunsmoke(theatre, muzzle, angle, 30, file * 35);
      flash(theatre, SPARK, muzzle, 0.45, file * 35);
    }
    billow(theatre, DUST, to, 30, 220);
    return 400;
  },
  cannon(theatre, from, to) {
    const angle = bearing(from, to);
    const flight = 120 + gap(from, to) * 0.6;
    for (const gun of [0, 1]) {
      const muzzle = stepped(stepped(from, angle, 32), angle + Math.PI / 2, gun * 26 - 13);
      gunsmoke(theatre, muzzle, angle, 62, gun * 110);
      flash(theatre, FIRE, muzzle, 0.9, gun * 110);
      effect(theatre, BALL, { delay: gun * 110, duration: flight }, (decal, share) => {
        decal.position.copyFrom(between(muzzle, stepped(to, gun * 3, 10), share));
      });
    }
    flash(theatre, SPARK, to, 0.9, flight);
    billow(theatre, DUST, to, 46, flight);
    return flight + 160;
  },
  beam(theatre, from, to) {
    effect(theatre, BEAM, { duration: 380 }, (decal, share) => {
      const tip = between(from, to, Math.min(1, share * 4));
      decal.position.copyFrom(between(from, tip, 0.5));
      decal.rotation = bearing(from, to);
      decal.scale.set(gap(from, tip) / BEAM.box.width, arch(share));
    });
    flash(theatre, SPARK, to, 1.2, 100);
    return 380;
  },
  blast(theatre, _from, to) {
    billow(theatre, SMOKE, to, 70, 120);
    billow(theatre, FIRE, to, 44);
    flash(theatre, FIRE, to, 3, 0);
    return 420;
  },
};

/** Looses the missiles. The striker lunges for a blow, and recoils from a shot. */
export function strike(theatre: Theatre, event: Strike): Motion {
  const { tokens } = theatre;
  const [from, to] = [tokens.layout.centre(event.from), tokens.layout.centre(event.to)];
  const strikers = event.from === event.to ? [] : tokens.in(event.from);
  const reach = event.style === 'blow' ? 30 : -6;
  tokens.lift(strikers);
  for (const token of strikers) tokens.perform(token, 'strike');
  return {
    duration: STYLES[event.style](theatre, from, to),
    play(share) {
      const out = share < 0.4 ? (share / 0.4) ** 2 : 1 - easeOut((share - 0.4) / 0.6);
      for (const token of strikers) token.position.copyFrom(stepped(token.rest, bearing(from, to), reach * out));
    },
    end: () => strikers.forEach((token) => tokens.settle(token)),
  };
}

import type { GameEvent, Manner, Piece, PieceId } from '../../engine';
import { NOWHERE } from '../../hex/grid';
import { changeStamp, DUST } from '../art/effects';
import { resized } from '../art/pen';
import { along, between, type Point } from '../geometry';
import type { Shift, Token } from '../tokens';
import { throwDice } from './dice';
import { fell } from './falling';
import { billow, strike } from './strikes';
import { effect, legible, type Theatre } from './theatre';
import { arch, easeInOut, easeOut, type Beat, type Motion } from './timeline';
import { wavesOf } from './waves';

type EventOf<K> = Extract<GameEvent, { kind: K }>;

/** Milliseconds a hex, how high each step lifts the piece, and how much it rocks. */
const GAITS: Record<Manner, { pace: number; hop: number; rock: number }> = {
  march: { pace: 170, hop: 5, rock: 0 },
  advance: { pace: 130, hop: 2, rock: 0 },
  retreat: { pace: 170, hop: 0, rock: 0.13 },
  evade: { pace: 115, hop: 8, rock: 0.05 },
  place: { pace: 160, hop: 16, rock: 0 },
};
const LONGEST_MOVE = 1100;
/** Pieces that act together start a little apart. */
const [STAGGER, LONGEST_STAGGER] = [70, 400];

/** Plays a motion for some tokens while their neighbours make room, and leaves them all at rest. */
function staged({ tokens }: Theatre, shifts: readonly Shift[], cast: readonly Token[], motion: Motion): Motion {
  tokens.lift(cast);
  return {
    duration: motion.duration,
    play(share) {
      const eased = easeInOut(share);
      for (const { token, from } of shifts) {
        token.pose({ ...between(from, token.rest, eased), size: from.size + (token.rest.size - from.size) * eased });
      }
      motion.play(share);
    },
    end: () => [...cast, ...shifts.map(({ token }) => token)].forEach((token) => tokens.settle(token)),
  };
}

function appear(theatre: Theatre, pieces: readonly Piece[]): Motion {
  const { tokens } = theatre;
  const shifts = tokens.change(pieces);
  const cast = pieces.flatMap(({ id }) => tokens.get(id) ?? []);
  return staged(theatre, shifts, cast, {
    duration: 220,
    play(share) {
      for (const token of cast) {
        token.pose({ ...token.rest, size: token.rest.size * (1.5 - easeOut(share) / 2) });
        token.alpha = share;
      }
    },
  });
}

function move(theatre: Theatre, { pieces, path, manner }: EventOf<'move'>): Motion | undefined {
  const { tokens } = theatre;
  const cast = pieces.flatMap((id) => tokens.get(id) ?? []);
  const moved = cast.map(({ piece }) => ({ ...piece, hex: path.at(-1) ?? NOWHERE }));
  if (cast.some(({ piece }) => piece.hex === NOWHERE)) return appear(theatre, moved);
  if (path.length === 0) return void tokens.change(moved);
  const starts = cast.map((token) => ({ token, start: token.rest, centre: tokens.layout.centre(token.piece.hex) }));
  const shifts = tokens.change(moved);
  const centres = path.map((hex) => tokens.layout.centre(hex));
  const routes = starts.map(({ token, start, centre }) => {
    const inStep = ({ x, y }: Point): Point => ({ x: x + start.x - centre.x, y: y + start.y - centre.y });
    return { token, line: [start, ...centres.slice(0, -1).map(inStep), token.rest] };
  });
  const { pace, hop, rock } = GAITS[manner];
  if (manner === 'retreat' || manner === 'evade') for (const token of cast) tokens.perform(token, 'flee');
  return staged(theatre, shifts, cast, {
    duration: Math.min(LONGEST_MOVE, 100 + pace * path.length),
    play(share) {
      const eased = easeInOut(share);
      const stride = Math.sin(eased * path.length * Math.PI);
      for (const { token, line } of routes) {
        const { x, y } = along(line, eased);
        token.position.set(x, y - Math.abs(stride) * hop);
        token.rotation = Math.sin(eased * path.length * 4 * Math.PI) * rock;
      }
    },
  });
}

function vanish(theatre: Theatre, token: Token): Motion {
  const shifts = theatre.tokens.change([{ ...token.piece, hex: NOWHERE, zone: null }]);
  const { x, y, size } = token.rest;
  const fallen = token.piece.strength <= 0;
  if (fallen) billow(theatre, DUST, token.rest, 52 * size);
  return staged(theatre, shifts, [token], {
    duration: 360,
    play(share) {
      token.pose({ x, y: y + share * (fallen ? 12 : -12), size: size * (1 - share * 0.35) });
      token.rotation = fallen ? share * 0.5 : 0;
      token.alpha = 1 - share ** 2;
    },
  });
}

/** Rides on from the map's edge to a post outside it. */
function rideOut(theatre: Theatre, token: Token, zone: string): Motion {
  const from = token.rest;
  const shifts = theatre.tokens.change([{ ...token.piece, hex: NOWHERE, zone }]);
  return staged(theatre, [...shifts, { token, from }], [token], { duration: 420, play: () => {} });
}

/** A figure wheels to its new facing, the shorter way round. */
function wheel(theatre: Theatre, token: Token, facing: number): Motion {
  const sixths = ((facing - (token.piece.facing ?? facing) + 9) % 6) - 3;
  theatre.tokens.change([{ ...token.piece, facing }]);
  const play = (share: number): void => void (token.rotation = ((easeInOut(share) - 1) * sixths * Math.PI) / 3);
  return staged(theatre, [], [token], { duration: 90 + 70 * Math.abs(sixths), play });
}

function changeStrength(theatre: Theatre, token: Token, { strength, was }: EventOf<'strength'>): Motion {
  theatre.tokens.change([{ ...token.piece, strength }]);
  const { x, y, size } = token.rest;
  const large = legible(theatre);
  fell(theatre, token, was - strength);
  effect(theatre, resized(changeStamp(strength - was), large), { duration: 1000 }, (decal, share) => {
    decal.position.set(x, y + 6 - easeOut(share) * 26);
    decal.scale.set(0.5 + easeOut(Math.min(1, share * 6)) / 2);
    decal.alpha = Math.min(1, (1 - share) * 3);
  });
  return staged(theatre, [], [token], {
    duration: 320,
    play(share) {
      if (strength < was) token.x = x + Math.sin(share * 7 * Math.PI) * 6 * (1 - share);
      else token.scale.set(size * (1 + arch(share) * 0.16));
    },
  });
}

/** A change of facing or markers: a nod, if there is time to show one. */
function nod(theatre: Theatre, token: Token, change: Partial<Piece>, duration: number): Motion {
  theatre.tokens.change([{ ...token.piece, ...change }]);
  const play = (share: number): void => void token.scale.set(token.rest.size * (1 + arch(share) * 0.09));
  return staged(theatre, [], [token], { duration, play });
}

/** The beats that act out some events. Each reads the tokens as they are when its turn comes. */
export function storyOf(theatre: Theatre, events: readonly GameEvent[]): Beat[] {
  const { tokens, look } = theatre;
  let striker: Point | undefined;
  const withToken = (id: PieceId, act: (token: Token) => Motion): Motion | undefined => {
    const token = tokens.get(id);
    return token && token.piece.hex !== NOWHERE ? act(token) : undefined;
  };
  const act = (event: GameEvent): Motion | undefined => {
    switch (event.kind) {
      case 'add':
        return event.piece.hex === NOWHERE ? void tokens.change([event.piece]) : appear(theatre, [event.piece]);
      case 'hide':
        for (const { token } of tokens.change([event.piece])) tokens.settle(token);
        tokens.settle(tokens.get(event.piece.id)!);
        return undefined;
      case 'move':
        return move(theatre, event);
      case 'leave':
        return withToken(event.piece, (token) =>
          event.zone === look.outside?.zone ? rideOut(theatre, token, event.zone) : vanish(theatre, token),
        );
      case 'prop': {
        const piece = tokens.get(event.piece)?.piece;
        return piece && void tokens.change([{ ...piece, props: { ...piece.props, [event.name]: event.value } }]);
      }
      case 'carry':
        return withToken(event.piece, (token) => vanish(theatre, token));
      case 'strength':
        if (event.strength === event.was) return undefined;
        return withToken(event.piece, (token) => changeStrength(theatre, token, event));
      case 'face':
        return withToken(event.piece, (token) =>
          look.pieces[token.piece.type]?.figure && event.facing !== null
            ? wheel(theatre, token, event.facing)
            : nod(theatre, token, { facing: event.facing }, 160),
        );
      case 'mark':
        return withToken(event.piece, (token) => {
          const others = token.piece.markers.filter((marker) => marker !== event.marker);
          const shows = event.on && look.markers[event.marker] && look.markers[event.marker]?.style !== 'dim';
          return nod(theatre, token, { markers: event.on ? [...others, event.marker] : others }, shows ? 90 : 0);
        });
      case 'strike':
        striker = tokens.layout.centre(event.from);
        return strike(theatre, event);
      case 'roll':
        if (event.hex === undefined || event.hex === NOWHERE || event.faces.length === 0) return undefined;
        return throwDice(theatre, event, tokens.layout.centre(event.hex), striker);
      default:
        return undefined;
    }
  };
  const waves = wavesOf(events);
  // Dice are shown on the board only while they can be read one roll at a time.
  const rolling = (lane: readonly GameEvent[]): boolean => lane.some(({ kind }) => kind === 'roll');
  const volley = events.filter(({ kind }) => kind === 'combat').length > 2;
  return waves.map((wave) => () => {
    const crowded = volley || wave.filter(rolling).length > 1;
    const gap = Math.min(STAGGER, LONGEST_STAGGER / wave.length);
    const lanes = wave.map((lane, index): Beat[] => [
      () => ({ duration: index * gap, play: () => {} }),
      ...lane.filter(({ kind }) => !crowded || kind !== 'roll').map((event) => () => act(event)),
    ]);
    return { lanes };
  });
}

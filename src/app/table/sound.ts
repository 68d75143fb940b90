import type { GameEvent } from '../../engine/state/events';
import { usePreferences } from './preferences';

/** Filtered noise, or a falling tone, that dies away. */
interface Burst {
  /** Seconds after its sound begins. */
  at: number;
  seconds: number;
  hertz: readonly [from: number, to: number];
  loudness: number;
  wave?: OscillatorType;
}

type Sound = Extract<GameEvent, { kind: 'strike' }>['style'] | 'dice';

function several(starts: readonly number[], burst: Omit<Burst, 'at'>): Burst[] {
  return starts.map((at, index) => {
    const detune = 1 + ((index * 5) % 7) / 20;
    return { ...burst, at, hertz: [burst.hertz[0] * detune, burst.hertz[1] * detune] };
  });
}

const SOUNDS: Record<Sound, readonly Burst[]> = {
  dice: several([0, 0.05, 0.12, 0.16, 0.25, 0.31], { seconds: 0.04, hertz: [2200, 1700], loudness: 0.9 }),
  blow: [
    ...several([0, 0.13], { seconds: 0.09, hertz: [3400, 1500], loudness: 0.8 }),
    ...several([0, 0.01, 0.13], { seconds: 0.3, hertz: [1900, 1850], loudness: 0.1, wave: 'triangle' }),
  ],
  arrows: several([0, 0.07, 0.15], { seconds: 0.28, hertz: [4200, 1100], loudness: 0.45 }),
  stone: [
    { at: 0, seconds: 0.3, hertz: [900, 400], loudness: 0.5 },
    { at: 0.3, seconds: 0.3, hertz: [120, 45], loudness: 0.7, wave: 'sine' },
  ],
  volley: several([0, 0.03, 0.08, 0.1, 0.17], { seconds: 0.3, hertz: [900, 160], loudness: 1 }),
  cannon: [
    { at: 0, seconds: 0.5, hertz: [500, 80], loudness: 1.4 },
    { at: 0, seconds: 0.3, hertz: [130, 40], loudness: 0.7, wave: 'sine' },
  ],
  beam: several([0, 0.1], { seconds: 0.22, hertz: [1400, 220], loudness: 0.12, wave: 'sawtooth' }),
  blast: [
    { at: 0, seconds: 0.7, hertz: [600, 70], loudness: 1.4 },
    { at: 0, seconds: 0.4, hertz: [100, 35], loudness: 0.6, wave: 'sine' },
  ],
};

const VOLUME = 0.22;
/** Seconds from one sound of an action to the next, and how many are played. */
const GAP = 0.4;
const MOST = 4;

let speakers: { context: AudioContext; noise: AudioBuffer } | undefined;

/** The page stalls while the sound device wakes, so this is best done before the board shows. */
export function openSpeakers(): void {
  if (speakers || typeof AudioContext === 'undefined') return;
  const context = new AudioContext();
  context.suspend().catch(() => undefined);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  speakers = { context, noise };
}

/** Safari lets sound start only during a gesture, and the computer's dice come long after one. */
function wake(): void {
  if (usePreferences.getState().muted) return;
  openSpeakers();
  if (speakers?.context.state !== 'running') speakers?.context.resume().catch(() => undefined);
}

for (const gesture of ['click', 'touchend', 'keydown']) addEventListener(gesture, wake);

function playBurst({ context, noise }: NonNullable<typeof speakers>, burst: Burst, delay: number): void {
  const start = context.currentTime + delay + burst.at;
  const end = start + burst.seconds;
  const tone = burst.wave && new OscillatorNode(context, { type: burst.wave });
  const source = tone ?? new AudioBufferSourceNode(context, { buffer: noise });
  const pitched = tone ?? new BiquadFilterNode(context, { type: 'bandpass', Q: 1.4 });
  const fader = new GainNode(context);
  (tone ?? source.connect(pitched)).connect(fader).connect(context.destination);
  pitched.frequency.setValueAtTime(burst.hertz[0], start).exponentialRampToValueAtTime(burst.hertz[1], end);
  fader.gain.setValueAtTime(burst.loudness * VOLUME, start).exponentialRampToValueAtTime(0.001, end);
  source.start(start);
  source.stop(end);
}

/** Plays the dice and blows among some events. Browsers allow no sound before the first click or key. */
export function sound(events: readonly GameEvent[]): void {
  const sounds = events.flatMap((event) => {
    if (event.kind === 'roll') return [SOUNDS.dice];
    return event.kind === 'strike' && Object.hasOwn(SOUNDS, event.style) ? [SOUNDS[event.style]] : [];
  });
  if (sounds.length === 0 || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  wake();
  if (!speakers) return;
  for (const [index, bursts] of sounds.slice(0, MOST).entries()) {
    for (const burst of bursts) playBurst(speakers, burst, index * GAP);
  }
}

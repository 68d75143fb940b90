import { describe, expect, test, vi } from 'vitest';
import { newPiece } from '../../src/engine/state/board';
import { checkScenario } from '../../src/formats/scenario-file';
import { loadRulesets } from '../../src/games';

/** Stands in for a canvas, a path or a gradient, and notes all that is done to it. */
function recorder(...notes) {
  return new Proxy(
    {},
    {
      get: (_, name) =>
        name === 'toJSON'
          ? () => notes
          : (...args) => {
              const made = recorder();
              notes.push([name, args, made]);
              return made;
            },
      set: (_, name, value) => notes.push([name, value]) > 0,
    },
  );
}

vi.stubGlobal('Path2D', recorder);
vi.stubGlobal('DOMMatrix', recorder);
const { Pen } = await import('../../src/battlefield/art/pen');
const { pieceStamp } = await import('../../src/battlefield/art/pieces');
const { TONE_COLOURS, toneStamp } = await import('../../src/battlefield/art/tones');
const { Layout } = await import('../../src/battlefield/geometry');
const { loadTheme } = await import('../../src/games/themes');

function isLight(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
}

/** What a stamp draws, with each colour told as `tell` has it. */
function drawing({ paint }, tell) {
  const context = recorder();
  paint(new Pen(context as never));
  return JSON.stringify(context).replaceAll(/#[\da-f]{6,8}/gi, tell);
}

test('no two overlays are drawn alike, colour apart', () => {
  const drawings = Object.keys(TONE_COLOURS).map((tone: any) => drawing(toneStamp(tone, 'hex'), () => ''));
  expect(new Set(drawings).size).toBe(drawings.length);
});

describe.each(await loadRulesets())('$id', (ruleset) => {
  const { setting } = checkScenario(ruleset, Object.values(ruleset.scenarios)[0]);
  const look = ruleset.look(setting);

  test.each(['figures', 'symbols'])('the sides’ %s differ in light and dark, even in one colour', async (detail) => {
    const { paintPiece } = await loadTheme(look.theme);
    const alike = { ...look, sides: look.sides.map(() => look.sides[0]) };
    const units = Object.keys(look.pieces).filter((type) => look.pieces[type].shape !== 'fixture');
    const confused = units.filter((type) => {
      const [ours, theirs] = [0, 1].map((side) => {
        const piece = newPiece({ id: 0, side, type, strength: 1, hex: 0 });
        return drawing(
          pieceStamp(alike, piece, new Layout(setting.map.grid), { painter: paintPiece, detail }),
          isLight,
        );
      });
      return ours === theirs;
    });
    expect(confused).toEqual([]);
  });

  test('classes and the faces of a die differ in shape', () => {
    const badges = Object.values(look.pieces).flatMap(({ badge }) => badge ?? []);
    expect(new Set(badges.map(({ shape }) => shape)).size).toBe(new Set(badges.map(({ colour }) => colour)).size);
    for (const faces of Object.values(look.dice)) {
      const signs = faces.map(({ badge, icon, label }) => badge?.shape ?? icon ?? JSON.stringify(label));
      expect(new Set(signs).size).toBe(new Set(faces.map(({ label }) => JSON.stringify(label))).size);
    }
  });
});

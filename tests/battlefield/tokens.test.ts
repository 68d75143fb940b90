import type { Container } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { Layout } from '../../src/battlefield/geometry';
import { Tokens } from '../../src/battlefield/tokens';
import { newPiece } from '../../src/engine/state/board';
import { Grid } from '../../src/hex/grid';

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));
vi.mock('../../src/battlefield/decals', async () => ({ Decal: (await import('pixi.js')).Container }));

test('a fixture that stirs stays under those that lie on it', () => {
  const fixture = { shape: 'fixture', icon: '', fullStrength: 1 };
  const look: any = {
    sides: [],
    markers: {},
    pieces: { hut: fixture, fire: fixture, man: { ...fixture, shape: 'block' } },
  };
  const tokens = new Tokens({} as any, look, undefined, new Layout(new Grid(3, 3)));
  tokens.jumpTo(['man', 'hut', 'fire'].map((type, id) => newPiece({ id, type, side: -1, strength: 1, hex: 4 })));
  const drawn = (layer: Container = tokens.layer) => (
    layer.sortChildren(),
    layer.children.map((it: any) => it.piece.type)
  );
  const hut = tokens.get(1)!;
  tokens.lift([hut]);
  expect(drawn()).toEqual(['hut', 'fire', 'man']);
  hut.removeFromParent();
  tokens.change([hut.piece]);
  tokens.settle(hut);
  expect(drawn()).toEqual(['hut', 'fire', 'man']);
});

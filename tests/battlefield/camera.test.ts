import { expect, test } from 'vitest';
import { Camera } from '../../src/battlefield/camera';
import { holds } from '../../src/battlefield/geometry';

const MAP = { x: 0, y: 0, width: 1200, height: 700 };
const showsAll = (camera: Camera) => holds(camera.view, MAP) && holds(camera.view, { x: 1200, y: 700 });

function opened() {
  const camera = new Camera(MAP);
  camera.resize(1000, 600);
  return camera;
}

test('the whole map stays in view through resizes, drags and zooming out', () => {
  const camera = opened();
  camera.resize(390, 844);
  camera.pan({ x: 300, y: -500 });
  camera.zoomBy(0.1);
  expect(showsAll(camera)).toBe(true);
  expect(camera.toScreen({ x: 600, y: 350 })).toEqual({ x: 195, y: 422 });
});

test('a resize keeps a zoom the player chose, until the map is fitted again', () => {
  const camera = opened();
  camera.zoomBy(2);
  const { zoom } = camera;
  camera.resize(800, 500);
  expect(camera.zoom).toBe(zoom);
  camera.fit();
  camera.resize(300, 500);
  expect(showsAll(camera)).toBe(true);
});

test('a zoom holds the point under the pointer', () => {
  const camera = opened();
  const held = camera.toWorld({ x: 700, y: 200 });
  camera.zoomBy(2, { x: 700, y: 200 });
  expect(camera.toScreen(held).x).toBeCloseTo(700);
  expect(camera.toScreen(held).y).toBeCloseTo(200);
});

test('the map cannot be dragged out of sight', () => {
  const camera = opened();
  camera.zoomBy(1000);
  camera.pan({ x: 1e6, y: 1e6 });
  expect(holds(camera.view, { x: 100, y: 100 })).toBe(true);
});

test('only what is out of view needs a pan', () => {
  const camera = opened();
  camera.zoomBy(3);
  expect(camera.panTo({ x: 590, y: 340, width: 20, height: 20 })).toEqual({ x: 0, y: 0 });
  camera.pan(camera.panTo({ x: 1100, y: 20, width: 60, height: 60 }));
  expect(holds(camera.view, { x: 1159, y: 21 })).toBe(true);
});

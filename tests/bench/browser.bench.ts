import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { labelOf } from '../../src/hex/labels';
import { findChromium, QUIET_FLAGS } from '../browser/chromium';
import { report, rounded } from './figures';

execSync('npm run --silent build', { stdio: 'inherit' });
const data = mkdtempSync(join(tmpdir(), 'hexfield-bench-'));
process.once('exit', () => rmSync(data, { recursive: true, force: true }));
const server = spawn(process.execPath, ['dist/cli/hexfield.js', 'serve', '--port', '0', '--data', data, '--json']);
const site = JSON.parse(String((await once(server.stdout, 'data'))[0])).url;
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });

/** Notes how long each frame callback takes, and every long task. */
function instrument() {
  const request = requestAnimationFrame;
  Object.assign(window, { frameTimes: [], longTasks: [], nextFrame: () => new Promise((resolve) => request(resolve)) });
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const began = performance.now();
      callback(now);
      frameTimes.push(performance.now() - began);
    });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
}

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(instrument);
  return page;
}

/** It answers with a boolean, because a handle on the battlefield would keep it in memory. */
const boardShown = (page) =>
  page.waitForFunction(() => Boolean(document.querySelector('.battlefield')?.battlefield), null, { polling: 20 });

async function settled(page) {
  await boardShown(page);
  await page.evaluate(() => document.querySelector('.battlefield').battlefield.settled());
}

/** The page's own scripts. Workers are left out: the board is drawn, in flat colours, before they are wanted. */
async function scriptsBeforeBoard(renderer) {
  const page = await newPage();
  await page.goto(`${site}?renderer=${renderer}#/play/skirmish?players=person,easy`);
  await boardShown(page);
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await page.close();
  const files = [...new Set(urls)]
    .map((url) => new URL(url).pathname)
    .filter((path) => /^(?!.*worker).*\.js$/.test(path));
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/site${path}`)).length, 0) / 1000;
}

/** Opens the first battle, and plays on through its Choices with the animation running. */
async function firstBattle() {
  const page = await newPage();
  await page.goto(`${site}#/play/skirmish?seed=7&hands=open`);
  await boardShown(page);
  const shownAt = await page.evaluate(() => performance.now());

  await page.getByRole('button', { name: 'Choices', exact: true }).click();
  const longest = await page.evaluate(async (since) => {
    for (let count = 0; count < 120; count++) {
      document.querySelector('[data-part=choices] section button')?.click();
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return Math.max(0, ...longTasks.filter(({ startTime }) => startTime >= since).map(({ duration }) => duration));
  }, shownAt);
  await settled(page);
  const idle = await page.evaluate(async () => {
    let frames = 0;
    document.querySelector('.battlefield').battlefield.onFrame(() => frames++);
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return frames;
  });
  await page.close();
  return { longest, idle };
}

function field(columns, rows, count) {
  const hex = (index) => labelOf({ column: index % columns, row: Math.floor(index / columns) });
  const every = (step, from) =>
    Array.from({ length: Math.floor((columns * rows - from) / step) }, (_, n) => hex(from + n * step));
  const spacing = Math.floor((columns * rows) / count);
  const woods = every(7, 1);
  return {
    format: 'hexfield-scenario',
    version: 1,
    ruleset: 'ancients',
    title: 'Bench',
    map: { columns, rows, terrain: { forest: woods, hill: every(7, 4) } },
    sides: ['south', 'north'].map((id) => ({ id, name: id, edge: id, command: 5, banners: 6 })),
    pieces: every(spacing, 0)
      .slice(0, count)
      .map((label, n) => ({ side: n < count / 2 ? 'north' : 'south', type: 'auxilia', hex: label })),
  };
}

/** The 95th percentile of a frame's main-thread time while dragging, with hexes about 110 pixels wide. */
async function panning(scenario) {
  const page = await newPage();
  await page.goto(site);
  const buffer = Buffer.from(JSON.stringify(scenario));
  await page.getByLabel('Open a file').setInputFiles({ name: 'bench.json', mimeType: 'application/json', buffer });
  await page.getByRole('radiogroup').getByText('Open', { exact: true }).click();
  await page.getByRole('button', { name: 'Begin the battle' }).click();
  await boardShown(page);
  await page.evaluate(() => {
    const { battlefield } = document.querySelector('.battlefield');
    battlefield.zoomBy(110 / (battlefield.locate({ hex: 1 }).x - battlefield.locate({ hex: 0 }).x));
  });
  await settled(page);
  await page.mouse.move(520, 360);
  await page.mouse.down();
  await page.evaluate(() => (frameTimes.length = 0));
  for (let step = 1; step <= 200; step++) {
    await page.mouse.move(520 + 170 * Math.sin(step / 12), 360 + 80 * Math.sin(step / 7));
    await page.evaluate(() => nextFrame());
  }
  const times = (await page.evaluate(() => frameTimes)).sort((a, b) => a - b);
  await page.close();
  return times[Math.floor(0.95 * times.length)];
}

async function heapGrowth() {
  const page = await newPage();
  const devtools = await page.context().newCDPSession(page);
  const heapAfter = async (matches) => {
    for (let count = 0; count < matches; count++) {
      await page.goto(`${site}#/play/skirmish?hands=open`);
      await boardShown(page);
      await page.goto(`${site}#/calculator`);
      await page.getByRole('region', { name: 'Odds' }).waitFor();
    }
    for (const _ of [1, 2, 3]) await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const [before, after] = [await heapAfter(20), await heapAfter(20)];
  await page.close();
  return { before, after };
}

try {
  const sizes = [await scriptsBeforeBoard('canvas'), await scriptsBeforeBoard('webgl')];
  const { longest, idle } = await firstBattle();
  const [small, large] = [await panning(field(13, 9, 30)), await panning(field(200, 200, 2000))];
  const { before, after } = await heapGrowth();
  report([
    {
      measure: 'Gzipped JavaScript before the first board',
      value: Math.max(...sizes),
      unit: 'kB',
      atMost: 450,
      note: `canvas ${rounded(sizes[0])}, WebGL ${rounded(sizes[1])}`,
    },
    { measure: 'Longest task once the board shows', value: longest, unit: 'ms', atMost: 100, note: '0 is under 50' },
    { measure: 'A panned frame, 13 × 9, 95th percentile', value: small, unit: 'ms', atMost: 4 },
    {
      measure: '200 × 200 with 2,000 pieces, against that',
      value: large / small,
      unit: 'times',
      atMost: 3,
      note: `${rounded(large)} ms`,
    },
    { measure: 'Frames drawn in three idle seconds', value: idle, atMost: 0 },
    {
      measure: 'Heap after twenty more matches',
      value: after / before,
      unit: 'times',
      atMost: 1.05,
      note: `${rounded(before)} to ${rounded(after)} MB`,
    },
  ]);
} finally {
  await browser.close();
  server.kill();
}

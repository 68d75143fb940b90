// How long a person waits for the medium computer, at the usual speed, from positions of recorded bot games.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { findChromium, QUIET_FLAGS } from '../browser/chromium';
import { libraryIn } from './builds';
import { report, rounded } from './figures';

/** In seconds, for a turn; in Starfall for a round. */
const TARGETS = { marathon: 8, crossroads: 10, 'the-scrap-run': 10, 'hill-field': 15 };
const TURNS = 8;

const { act, BOTS, decisionOf, loadScenario, seeded, startMatch, writeRecord } = await libraryIn();

/** Records that each stop as a turn of the second side, or of both, begins. They are spread over a game or more. */
async function positionsOf(id) {
  const [setting, found] = [await loadScenario(id), []];
  for (let seed = 1; found.length < TURNS; seed++) {
    let [match, turn] = [startMatch(setting, { seed }), 0];
    for (let decision; (decision = decisionOf(setting, match.state));) {
      const { number, side } = match.state.board.turn;
      if (number > turn && side !== 0) found.push(writeRecord({ ...match.record, computers: [null, 'medium'] }));
      turn = number;
      const seat = { setting, side: decision.side, generator: seeded(seed), view: () => structuredClone(match.state) };
      const actions = decision.choices.map(({ action }) => action);
      match = act(match, actions.length > 1 ? BOTS.get('greedy').choose(actions, seat) : actions[0]);
    }
  }
  return Array.from({ length: TURNS }, (_, index) => found[Math.floor(((index + 0.5) * found.length) / TURNS)]);
}

/** In the page: adds up the time for which the prompt says that the computer plays. The person follows the hints. */
async function waitThroughTurn() {
  const part = (name) => document.querySelector(`[data-part=${name}]`);
  const heading = () => [...part('log').querySelectorAll('h3')].at(-1)?.textContent;
  const first = heading();
  let waited = 0;
  while (heading() === first && !document.querySelector('dialog[open]')) {
    const [began, waiting] = [performance.now(), part('question').textContent.includes('is playing')];
    const hinted = part('remark').textContent.startsWith('Hint:') || part('remark').dataset.warning;
    const hint = [...part('aids').querySelectorAll('button')].find((button) => button.textContent === 'Hint');
    if (!waiting) (hinted ? part('answers').querySelector('.main') : hint)?.click();
    await new Promise((resolve) => setTimeout(resolve, 40));
    if (waiting) waited += performance.now() - began;
  }
  return waited / 1000;
}

const data = mkdtempSync(join(tmpdir(), 'hexfield-bench-'));
const server = spawn(process.execPath, ['dist/cli/hexfield.js', 'serve', '--port', '0', '--data', data, '--json']);
const site = JSON.parse(String((await once(server.stdout, 'data'))[0])).url;
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
try {
  for (const [id, atMost] of Object.entries(TARGETS)) {
    const waits = [];
    for (const record of await positionsOf(id)) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
      await page.goto(`${site}#/workshop`);
      await page.getByLabel('Open a file').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(record) });
      await page.waitForFunction(() => Boolean(document.querySelector('.battlefield')?.battlefield));
      waits.push(await page.evaluate(waitThroughTurn));
      await page.close();
    }
    const mean = waits.reduce((a, b) => a + b) / waits.length;
    report([{ measure: `the wait in ${id}`, value: mean, unit: 's', atMost, note: waits.map(rounded).join(', ') }]);
  }
} finally {
  await browser.close();
  server.kill();
  rmSync(data, { recursive: true, force: true });
}

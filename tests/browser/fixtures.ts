import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect, type Locator, type Page } from 'playwright/test';

const CLI = fileURLToPath(new URL('../../dist/cli/hexfield.js', import.meta.url));

/** The built command, with a database of its own. Started again, it is at the same address. */
export class Server {
  private readonly data = mkdtempSync(join(tmpdir(), 'hexfield-'));
  private port = 0;
  private child?: ChildProcess;

  async start(...flags: string[]): Promise<string> {
    const command = [CLI, 'serve', '--port', String(this.port), '--data', this.data, '--json', ...flags];
    this.child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 2] });
    const { url, port } = JSON.parse(String((await once(this.child.stdout!, 'data'))[0]));
    this.port = port;
    return url;
  }

  async kill() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}

/** A page of the game, with the things that a player does to it. */
export class Game {
  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  /** `route` is what follows the `#`. The screen that is left stays until the next has loaded, and is waited out. */
  async open(route: string, renderer = 'canvas') {
    const [from, to] = [new URL(this.page.url()), new URL(`${this.site}?renderer=${renderer}#${route}`)];
    const samePage = from.hash !== to.hash && from.href.split('#')[0] === to.href.split('#')[0];
    const left = samePage ? await this.page.$('#root > *') : null;
    await this.page.goto(to.href);
    await left?.waitForElementState('hidden');
  }

  /** Waits until the board is drawn and still. */
  async settled() {
    await this.page.waitForFunction(() => (document.querySelector('.battlefield') as any)?.battlefield);
    await this.page.evaluate(() => (document.querySelector('.battlefield') as any).battlefield.settled());
  }

  /** Where a hex, or a piece in it, is drawn. */
  async locate(label: string, piece?: number): Promise<{ x: number; y: number }> {
    await this.page.waitForFunction(() => (document.querySelector('.battlefield') as any)?.battlefield);
    return this.page.evaluate(
      async (spot) => {
        // The board is measured afresh a frame after the panels around it change.
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        const { battlefield, grid } = document.querySelector('.battlefield') as any;
        return battlefield.locate({ hex: grid.parse(spot.label), piece: spot.piece });
      },
      { label, piece },
    );
  }

  async click(...labels: string[]) {
    for (const label of labels) {
      const { x, y } = await this.locate(label);
      await this.page.mouse.click(x, y);
    }
  }

  async press(control: Locator) {
    await control.click();
  }

  /** Two taps at one spot, a tenth of a second apart by the page's clock. */
  async doubleTap({ x, y }: { x: number; y: number }) {
    await this.page.touchscreen.tap(x, y);
    await this.page.evaluate('window.pointerGap = 100');
    await this.page.touchscreen.tap(x, y);
    await this.page.evaluate('delete window.pointerGap');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name, exact: true });
  }

  /** One of a row of radio buttons. Its input is hidden, so this is its label. */
  segment(group: string, name: string) {
    return this.page.getByRole('radiogroup', { name: group, exact: true }).getByText(name, { exact: true });
  }

  /** A button of the prompt bar, not its twin among the Choices. */
  answer(name: string | RegExp) {
    return this.page.locator('[data-part=answers]').getByRole('button', { name, exact: true });
  }

  dialog(name: string) {
    return this.page.getByRole('dialog', { name });
  }

  get prompt() {
    return this.page.locator('[data-part=question]');
  }

  get remark() {
    return this.page.locator('[data-part=remark]');
  }

  get log() {
    return this.page.getByRole('log', { name: 'Battle log' });
  }

  get hand() {
    return this.page.locator('[data-part=hand]');
  }

  get choices() {
    return this.page.getByRole('region', { name: 'Choices' }).getByRole('button');
  }

  async openChoices() {
    await this.press(this.button('Choices'));
  }

  async takeDevice() {
    await this.press(this.dialog('Pass the device').getByRole('button', { name: /^I am/ }));
  }
}

/** A script taps faster than any finger, so the page is told that a second has passed between its touches. */
export function tapDeliberately() {
  let clock = 0;
  addEventListener('pointerdown', () => (clock += (window as any).pointerGap ?? 1000), true);
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => clock });
}

export const test = base.extend<{ game: Game; errors: string[] }, { site: string }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, serve) => {
      const server = new Server();
      await serve(await server.start());
      await server.remove();
    },
    { scope: 'worker' },
  ],
  context: async ({ context }, run) => {
    await context.addInitScript(tapDeliberately);
    await run(context);
  },
  /** Any error in the console fails the test, unless the test takes it out of this list. */
  errors: [
    async ({ context }, run) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await run(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  game: ({ page, site }, run) => run(new Game(page, site)),
});

export { expect };

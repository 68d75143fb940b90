// The system's own Firefox and WebKit, which Playwright's patched builds are not.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, test } from './fixtures';

/** The little that both can be made to do. */
export interface Tab {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression, awaited. */
  evaluate(script: string): Promise<any>;
  click(x: number, y: number): Promise<unknown>;
}

type Visit = (tab: Tab) => Promise<void>;
const SIZE = { width: 1280, height: 900 };

/** Without the program a test is skipped with the reason, unless CI says that nothing may be. */
function program(debianPackage: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((it) => existsSync(it));
  const missing = `${names[0]} is not on the PATH, so this browser is not tested. On Debian: apt install ${debianPackage}`;
  if (!path && process.env.CI) throw new Error(missing);
  if (!path) console.warn(missing);
  test.skip(!path, missing);
  return path!;
}

/** A proxy that leads nowhere, for whatever a browser asks of any host but localhost. */
async function deadEnd() {
  const server = createServer((_, response) => response.writeHead(502).end()).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

export async function inFirefox(visit: Visit) {
  const executablePath = program('firefox-esr', 'firefox-esr', 'firefox');
  const { port } = await deadEnd();
  const extraPrefsFirefox = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
    'network.trr.mode': 5,
    'ui.prefersReducedMotion': 1,
  };
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox,
    defaultViewport: SIZE,
    timeout: 90_000,
  });
  try {
    const page = await browser.newPage();
    await visit({
      open: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script) => page.evaluate(script),
      click: (x, y) => page.mouse.click(x, y),
    });
  } finally {
    await browser.close();
  }
}

export async function inWebKit(visit: Visit) {
  const [xvfb, webDriver] = [program('xvfb', 'Xvfb'), program('webkit2gtk-driver', 'WebKitWebDriver')];
  const [proxy, spare] = [await deadEnd(), await deadEnd()];
  await once(spare.server.close(), 'close');
  const home = mkdtempSync(join(tmpdir(), 'hexfield-webkit-'));
  const screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1100x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const nowhere = `http://127.0.0.1:${proxy.port}`;
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}`, NO_AT_BRIDGE: '1' };
  const driver = spawn(webDriver, [`--port=${spare.port}`, '--host=127.0.0.1'], {
    env: { ...env, http_proxy: nowhere, https_proxy: nowhere, no_proxy: 'localhost,127.0.0.1' },
    stdio: 'ignore',
    // In a group of its own, so that the browser ends with it.
    detached: true,
  });
  async function ask(path: string, body?: object) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${spare.port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await expect(() => ask('status')).toPass({ timeout: 30_000 });
    const session = `session/${(await ask('session', { capabilities: {} })).sessionId}`;
    await ask(`${session}/window/rect`, { ...SIZE, height: SIZE.height + 100 });
    const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    await visit({
      open: (url) => ask(`${session}/url`, { url }),
      reload: () => ask(`${session}/refresh`, {}),
      evaluate: (script) => ask(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      click: (x, y) =>
        ask(`${session}/actions`, {
          actions: [{ type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y }, ...press] }],
        }),
    });
  } finally {
    process.kill(-driver.pid!, 'SIGKILL');
    screen.kill();
    await once(screen, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

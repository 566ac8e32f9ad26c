import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { host, listening, proxy } from '../browser/host.ts';
import { scratchFolder } from '../scratch.ts';

/** Playwright drives only its own build of Firefox, so this one is spoken to in WebDriver BiDi. */
async function openInFirefox(url) {
  const profile = scratchFolder();
  const deadEnd = await listening(createServer((socket) => socket.destroy()));
  const preferences = {
    // Whatever Firefox asks of the internet by itself ends at this proxy. Loopback addresses pass it by.
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': deadEnd,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': deadEnd,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.connectivity-service.enabled': false,
    // The default, which automation must not turn off.
    'network.websocket.delay-failed-reconnects': true,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = spawn('firefox-esr', args, {
    env: { ...process.env, HOME: profile },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await once(firefox, 'spawn');
  onTestFinished(() => firefox.kill() && once(firefox, 'exit'));
  let log = '';
  firefox.stderr.on('data', (data) => {
    log += data;
  });
  const [endpoint] = await vi.waitUntil(() => /ws:\/\/\S+(?=\n)/.exec(log), 40_000);
  const socket = new WebSocket(`${endpoint}/session`).on('error', () => {});
  await once(socket, 'open');
  const answers = on(socket, 'message');
  async function ask(method, params) {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse((await answers.next()).value[0]);
    if (!result) throw new Error(message);
    return result;
  }
  await ask('session.new', { capabilities: {} });
  const { context } = await ask('browsingContext.create', { type: 'tab' });
  await ask('browsingContext.navigate', { context, url, wait: 'complete' });
  const evaluate = async (expression) =>
    (await ask('script.evaluate', { expression, target: { context }, awaitPromise: true })).result?.value;
  return { evaluate, text: () => evaluate('document.body.innerText') };
}

test('Firefox is back within seconds of a long outage', { timeout: 240_000 }, async () => {
  const room = await host(['otter;;']);
  const link = await proxy({ target: room.port });
  const page = await openInFirefox(`http://127.0.0.1:${link.port}/${room.code}`);
  await expect.poll(page.text, { timeout: 20_000 }).toContain('Your name');
  await page.evaluate('document.querySelector("input").value = "Ana"; document.querySelector("button").click()');
  await room.shown('Ana joined.');

  link.isDown = true;
  link.cut();
  // After this many failed sockets, Firefox would hold the next one back for half a minute.
  await vi.waitUntil(() => link.refused >= 13, 180_000);
  expect(await page.text()).toContain('Reconnecting');
  link.isDown = false;
  await expect.poll(page.text, { timeout: 10_000 }).not.toContain('Reconnecting');
  await room.shown('Ana is back.');
});

import { onTestFinished, vi } from 'vitest';
import { Controller } from '../../src/core/controller.ts';
import { systemClock } from '../../src/core/platform.ts';
import { GAMES } from '../../src/games/index.ts';
import { catalogue as text } from '../../src/text/catalogues/en/index.ts';

const NAMES = { '\r': 'enter', '\x1b': 'escape', '\b': 'backspace', '→': 'right' };

/** A match played through its presenter on a fake clock, with no screen. */
export function sessionOf(match, context = {}) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const requests = [];
  const controller = new Controller(match, GAMES[match.game].presenter, {
    context: { text, isInstant: true, isAnimated: false, ...context },
    clock: systemClock,
    onRequest: (request) => requests.push(request),
  });
  const stop = controller.subscribe(() => {});
  onTestFinished(() => {
    stop();
    vi.useRealTimers();
  });
  const shown = controller.snapshot;
  /** The notes, the prompt and the keys on offer, as text. */
  function said() {
    const { notes, prompt, question = '', actions } = shown();
    const keys = actions.flatMap(({ key, label }) => (key ? `${key} ${label}` : []));
    return [
      ...notes.map((note) => note.text),
      prompt ? `${prompt.labels[0]} › ${prompt.draft}` : question,
      keys.join(' · '),
    ].join('\n');
  }
  const wait = (ms) => vi.advanceTimersByTimeAsync(ms).then(said);
  async function send(intents, ms) {
    for (const intent of intents) {
      controller.press(intent);
      await wait(ms);
    }
    return said();
  }
  const keysOf = (typed) =>
    [...typed].map((key) => ({ type: 'key', name: NAMES[key] ?? 'character', text: NAMES[key] ? '' : key }));
  return {
    match,
    requests,
    shown,
    said,
    wait,
    stop,
    view: () => match.snapshot().view,
    /** Quick keys. */
    type: (typed) => send(keysOf(typed), 10),
    /** Runs of quick keys, with time to read the screen after each. */
    async press(...runs) {
      for (const run of runs) await send(keysOf(run), 10).then(() => wait(1100));
      return said();
    },
    /** A single character is a drawn key, and anything longer is an action. */
    tap: (...ids) =>
      send(
        ids.map((id) => (id.length === 1 ? { type: 'letter', text: id } : { type: 'action', id })),
        1100,
      ),
    send: (...intents) => send(intents, 10),
  };
}

/** A client whose moves wait until `answer()`, as on a slow network. */
export function delayed(match) {
  const waiting = [];
  const send = (move, seat) => new Promise((resolve) => waiting.push(() => resolve(match.send(move, seat))));
  return { ...match, send, answer: () => waiting.splice(0).map((play) => play()).length };
}

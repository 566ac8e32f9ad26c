/** A match or a room. */
export interface Changing {
  subscribe(listener: () => void): () => void;
}

/** A signal that aborts as soon as something is so. */
export function signalWhen(source: Changing, isSo: () => boolean): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  const check = (): void => {
    if (isSo()) controller.abort();
  };
  const stop = source.subscribe(check);
  check();
  return { signal: controller.signal, stop };
}

export function aborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) =>
    signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve(), { once: true }),
  );
}

export function eitherSignal(one: AbortSignal | undefined, other: AbortSignal | undefined): AbortSignal | undefined {
  return one && other ? AbortSignal.any([one, other]) : (one ?? other);
}

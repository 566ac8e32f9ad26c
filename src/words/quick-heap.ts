// Later versions of V8 start with a larger young generation, and may not know the flag.
const LAST_V8_WITH_FLAG = 12;

/**
 * Runs work that makes very many small objects. V8 doubles its young generation step by step, copying them all each
 * time; growing in one step takes a third off the reading of a long list.
 */
export async function withQuickHeapGrowth<Result>(work: () => Result): Promise<Result> {
  if (Number.parseInt(process.versions.v8, 10) > LAST_V8_WITH_FLAG) return work();
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--semi-space-growth-factor=16');
  try {
    return work();
  } finally {
    // Compiled code is cached for the default flags only.
    setFlagsFromString('--semi-space-growth-factor=2');
  }
}

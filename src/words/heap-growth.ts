// Later versions of V8 size their young generation differently, and may not know the flag.
const LAST_V8_WITH_FLAG = 12;
const FACTORS = { none: 1, usual: 2, quick: 16 } as const;

/** How V8 grows the space for new objects. Its code cache works only while this is `usual`. */
export async function setHeapGrowth(growth: keyof typeof FACTORS): Promise<void> {
  if (Number.parseInt(process.versions.v8, 10) > LAST_V8_WITH_FLAG) return;
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString(`--semi-space-growth-factor=${FACTORS[growth]}`);
}

/** Each step of growth copies every new object, so one large step takes a third off the reading of a long list. */
export async function withQuickHeapGrowth<Result>(work: () => Result): Promise<Result> {
  await setHeapGrowth('quick');
  try {
    return work();
  } finally {
    await setHeapGrowth('usual');
  }
}

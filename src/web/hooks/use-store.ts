import { useLayoutEffect, useState } from 'preact/hooks';

/** The present value of something that changes outside Preact. */
export function useStore<Value>(subscribe: (listener: () => void) => () => void, read: () => Value): Value {
  const [, setValue] = useState(read);
  useLayoutEffect(() => subscribe(() => setValue(read)), [subscribe, read]);
  return read();
}

import { useMemo } from 'react';

/** Plain data that keeps its identity for as long as it is equal, so that a memoised picture is not drawn again. */
export function useSame<Data>(data: Data): Data {
  const json = JSON.stringify(data);
  return useMemo(() => json && JSON.parse(json), [json]);
}

import module from 'node:module';

// This runs before any other code is read, so that the cache covers all of it. Node 20 has none.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();

// Ink calls this, and Node 20 lacks it.
(Promise as { withResolvers?: unknown }).withResolvers ??= () => {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { promise, ...resolvers };
};

import('./main.ts');

import type { Plugin } from 'rolldown';

const ARROW_WRAPPER = /(\(\()(\(exports(?:, module)?\)) => \{/g;

/**
 * Rolldown wraps each CommonJS module in an arrow function, in brackets that ask V8 to compile it at once. Node 20 takes
 * that hint only from a `function`, and would otherwise parse all of React twice.
 */
export function eagerWrappers(): Plugin {
  let isUsed = false;
  return {
    name: 'eager-wrappers',
    renderChunk(code) {
      const changed = code.replace(ARROW_WRAPPER, '$1function $2 {');
      isUsed ||= changed !== code;
      return changed;
    },
    generateBundle() {
      if (!isUsed) this.error("Rolldown's module wrappers have changed. Update eager-wrappers.ts, or remove it.");
    },
  };
}

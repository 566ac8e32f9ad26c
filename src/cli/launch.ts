import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { setHeapGrowth } from '../words/heap-growth.ts';

// Runs the bundle's chunks as Node would, but keeps V8's compiled code beside them for the next start. A chunk's name
// holds a hash of its content, so no cache can be stale. Where the folder is read-only, each start just compiles anew.

/** Set by the build. */
declare const MAIN_CHUNK: string;

const CACHE_FOLDER = join(__dirname, 'cache');
const SETTLED_MS = 500;

const loaded = new Map<string, object>();
const uncached = new Map<string, Script>();
let isSettled = false;

function load(specifier: string): unknown {
  if (!specifier.startsWith('./')) return require(specifier);
  const known = loaded.get(specifier);
  if (known) return known;

  const filename = join(__dirname, specifier);
  const cachePath = join(CACHE_FOLDER, `${specifier}-${process.version}-${process.arch}`);
  const cachedData = readCache(cachePath);
  const script = new Script(`(function(module,require,__filename){${readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData,
  });
  if (!isSettled && (!cachedData || script.cachedDataRejected)) uncached.set(cachePath, script);
  const module = { exports: {} };
  script.runInThisContext()(module, load, filename);
  // Exports are getters, which are slow in a loop over a long list. No chunk changes one after it has loaded.
  const exports = { ...module.exports };
  loaded.set(specifier, exports);
  return exports;
}

function readCache(path: string): Buffer | undefined {
  try {
    const cache = readFileSync(path);
    // V8 trusts a cache's body, so one that was cut short must not reach it.
    return cache.readUInt32LE(cache.length - 4) === cache.length ? cache.subarray(0, -4) : undefined;
  } catch {
    return undefined;
  }
}

function saveCaches(): void {
  try {
    for (const [path, script] of uncached) {
      mkdirSync(CACHE_FOLDER, { recursive: true });
      const cache = Buffer.concat([script.createCachedData(), Buffer.alloc(4)]);
      cache.writeUInt32LE(cache.length, cache.length - 4);
      writeFileSync(`${path}.${process.pid}`, cache);
      renameSync(`${path}.${process.pid}`, path);
    }
  } catch {
    // The game is only slower without it.
  }
  uncached.clear();
}

/** By now the functions that draw a frame are compiled too. From here on, a heap that grew would only hold garbage. */
function settle(): void {
  saveCaches();
  isSettled = true;
  setHeapGrowth('none');
}

setTimeout(settle, SETTLED_MS).unref();
process.on('exit', saveCaches);
load(MAIN_CHUNK);

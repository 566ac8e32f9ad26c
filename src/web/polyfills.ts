// What Safari 15, Chrome 100 or Firefox 100 lacks. test/web/old-browsers.test.ts says when another is needed.
import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.array.find-last.js';
import 'core-js/modules/es.array.find-last-index.js';
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';
import 'core-js/modules/es.object.has-own.js';
import 'core-js/modules/es.string.at-alternative.js';
import { Segmenter } from 'unicode-segmenter/intl-adapter';

(Intl as { Segmenter?: unknown }).Segmenter ??= Segmenter;

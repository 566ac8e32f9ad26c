// In the scripts of South and South-East Asia a tile is a cluster: consonants with their vowel signs and tones.

import { isLetter } from './graphemes.ts';

const CLUSTER_SCRIPT =
  /^[\u0780-\u07bf\u0900-\u109f\u1780-\u17ff\u1900-\u1c4f\ua800-\uaaff\uabc0-\uabff\u{11000}-\u{11fff}]/u;
/** The dot that marks a borrowed sound. Writers often leave it out. */
const NUKTA = /[\u093c\u09bc\u0a3c\u0abc\u0b3c\u0cbc]/g;
/** Thai and Lao am are vowel signs, though Unicode files them under letters. */
const AM = /[\u0e33\u0eb3]/;
/** Tibetan writes the lower consonants of a stack as marks, this far from their letters. */
const SUBJOINED = { marks: /[\u0f90-\u0fb8]/g, offset: 0x50 };

export function isCluster(tile: string): boolean {
  return tile >= '\u0780' && CLUSTER_SCRIPT.test(tile);
}

export function withoutNukta(cluster: string): string {
  return cluster.normalize('NFD').replace(NUKTA, '').normalize('NFC');
}

/** The letters of a cluster without their signs: स and त for स्ते. Each of them reveals it. */
export function clusterLetters(cluster: string): string[] {
  const [first = cluster, ...rest] = withoutNukta(cluster).replace(SUBJOINED.marks, (mark) =>
    String.fromCharCode(mark.charCodeAt(0) - SUBJOINED.offset),
  );
  return [...new Set([first, ...rest.filter((character) => isLetter(character) && !AM.test(character))])];
}

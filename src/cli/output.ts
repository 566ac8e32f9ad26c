import type { Notice } from '../player/player.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { describeNotice } from '../text/notices.ts';

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: object): void {
  printLines([JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined)]);
}

export function printNotices(notices: readonly Notice[], text: Catalogue): void {
  for (const notice of notices) process.stderr.write(`${describeNotice(notice, text)}\n`);
}

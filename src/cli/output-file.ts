import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { PAGE_OPENING } from '../homework/html.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { problemOf, WORKBOOK } from '../reports/report-file.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { EXIT, Failure } from './context.ts';

/** Yes, sí, sim and kyllä. */
const YES = /^\s*[ysk]/i;

/** Writes a file that a flag names. One that exists is replaced only if the user says so, or it is a page of ours. */
export async function writeOutputFile(
  path: string,
  content: string,
  { outputFile, classReport }: Catalogue,
): Promise<void> {
  const name = tidyText(path);
  const isPage = content.startsWith(PAGE_OPENING);
  if (WORKBOOK.test(path)) throw new Failure(outputFile.wrongKind(name, isPage ? '.html' : '.csv'), EXIT.file);
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    const isOurs = (): boolean => isPage && readFileSync(path).indexOf(PAGE_OPENING) === 0;
    if (found && !(found.isFile() && (isOurs() || (await agrees(outputFile.replace(name))))))
      throw new Failure(outputFile.exists(name), EXIT.file);
    writeFileSync(path, content);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(classReport.problems[problemOf(error)](name), EXIT.file);
  }
}

/** A pipe cannot be asked, so it never agrees. */
async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(`${question} `);
  for await (const line of lines) return YES.test(line);
  return false;
}

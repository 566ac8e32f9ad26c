import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import type { MatchClient } from '../core/client.ts';
import { MAX_QUIZ_WORDS } from '../games/quiz/index.ts';
import { fileSource, regularFile } from '../lists/list-file.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { WordFileError } from '../lists/reader/word-file-error.ts';
import type { WordSource } from '../lists/word-source.ts';
import type { Player } from '../player/player.ts';
import type { Catalogue } from '../text/catalogue.ts';

/** A quiz, or the sentence that says why there is none. */
type QuizOrComplaint = MatchClient<'quiz'> | string;

export function quizOfList(player: Player, list: WordSource, { quiz }: Catalogue): QuizOrComplaint {
  return player.games.start('quiz', { list }) ?? quiz.tooLong(tidyText(list.name), MAX_QUIZ_WORDS);
}

/** For a file's name that was typed, or dragged into the terminal. */
export async function quizOfFile(player: Player, typed: string, text: Catalogue): Promise<QuizOrComplaint> {
  const path = existsSync(typed) ? typed : asShellReads(typed);
  // A pipe or a device would keep the game waiting.
  if (path === '-' || (existsSync(path) && !regularFile(path))) return text.quiz.notAFile(tidyText(path));
  try {
    const { readWordFile } = await import('../lists/reader/read-file.ts');
    const { settings, options } = player.profile;
    const list = fileSource(path, readWordFile(path, { lang: settings.lang }), { lang: options.flags.lang });
    player.supply.noteList(list);
    return quizOfList(player, list, text);
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    return text.files.problem(tidyText(path), error.problem);
  }
}

function asShellReads(typed: string): string {
  const name = typed.trim();
  const [, , quoted] = /^(['"])(.*)\1$/.exec(name) ?? [];
  const bare = quoted ?? (process.platform === 'win32' ? name : name.replace(/\\(.)/g, '$1'));
  return bare.replace(/^~(?=[/\\])/, homedir);
}

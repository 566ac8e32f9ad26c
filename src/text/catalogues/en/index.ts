import { bots } from './bots.ts';
import { classReport } from './class-report.ts';
import { climb } from './climb.ts';
import { common } from './common.ts';
import { daily } from './daily.ts';
import { files } from './files.ts';
import { number } from './grammar.ts';
import { hangman } from './hangman.ts';
import { home } from './home.ts';
import { kids } from './kids.ts';
import { learn } from './learn.ts';
import { lineMode } from './line-mode.ts';
import { myLists } from './my-lists.ts';
import { primetime } from './primetime.ts';
import { quiz } from './quiz.ts';
import { reports } from './reports.ts';
import { room } from './room.ts';
import { wheel } from './wheel.ts';
import { wheelStage } from './wheel-stage.ts';

/** Every other catalogue has the type of this one. */
export const catalogue = {
  number,
  ...common,
  ...hangman,
  ...home,
  ...myLists,
  ...wheel,
  ...primetime,
  ...bots,
  ...wheelStage,
  ...lineMode,
  ...reports,
  ...daily,
  ...kids,
  ...files,
  ...room,
  ...classReport,
  ...climb,
  ...quiz,
  ...learn,
};

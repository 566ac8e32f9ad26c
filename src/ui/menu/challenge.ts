import { type Challenge, challengeCommand, decodeChallenge } from '../../session/challenge-code.ts';
import { checkAnswer, tidyText } from '../../words/reader/tidy.ts';
import type { App } from '../app.ts';
import { paint } from '../draw/theme.ts';
import type { Screen } from '../screen.ts';
import { ListScreen } from './list-screen.tsx';
import { PageScreen } from './page-screen.tsx';
import { QuestionScreen } from './question-screen.tsx';

const MAX_CLUE_LENGTH = 120;
const MAX_CODE_LENGTH = 5000;

export function challengeScreen(app: App): Screen {
  const say = app.text.challenge;
  return new ListScreen(app, () => ({
    title: say.title,
    rows: [
      { label: say.set, onEnter: () => app.push(secretScreen(app)) },
      { label: say.enter, onEnter: () => app.push(codeScreen(app)) },
    ],
  }));
}

export function secretScreen(app: App): Screen {
  const { title, askSecret, unplayable } = app.text.challenge;
  return new QuestionScreen(app, {
    title,
    question: askSecret,
    isHidden: true,
    onAnswer(typed) {
      const checked = checkAnswer(typed);
      if (!('answer' in checked)) return unplayable;
      app.push(clueScreen(app, checked.answer));
      return undefined;
    },
  });
}

function clueScreen(app: App, answer: string): Screen {
  const { title, askClue } = app.text.challenge;
  return new QuestionScreen(app, {
    title,
    question: askClue,
    maxLength: MAX_CLUE_LENGTH,
    onAnswer(clue): undefined {
      const { lang, accents, limit } = app.lobby.choices;
      app.push(wayScreen(app, { answer, clue: tidyText(clue), lang, accents, limit }));
    },
  });
}

function wayScreen(app: App, challenge: Challenge): Screen {
  const say = app.text.challenge;
  const showCode = (): void => {
    const command = challengeCommand(challenge);
    app.keepsakes.add(command);
    app.push(
      new PageScreen(app, say.title, () => [say.send, '', paint.strong(command), '', paint.quiet(say.staysOnScreen)]),
    );
  };
  return new ListScreen(app, () => ({
    title: say.title,
    rows: [
      { label: say.handOver, onEnter: () => app.play(app.lobby.challenge(challenge)) },
      { label: say.makeCode, onEnter: showCode },
      { label: app.text.menu.leave, onEnter: () => app.host.leave() },
    ],
  }));
}

function codeScreen(app: App): Screen {
  const { title, askCode, mistyped } = app.text.challenge;
  return new QuestionScreen(app, {
    title,
    question: askCode,
    maxLength: MAX_CODE_LENGTH,
    onAnswer(typed) {
      // Friends send the whole command.
      const challenge = decodeChallenge(typed.replace(/.*--code/, ''));
      if (!challenge) return mistyped;
      app.play(app.lobby.challenge(challenge));
      return undefined;
    },
  });
}

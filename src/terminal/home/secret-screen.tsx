import type { ReactNode } from 'react';
import { type Challenge, challengeCommand } from '../../games/hangman/challenge.ts';
import { checkAnswer, tidyText } from '../../lists/reader/tidy.ts';
import { ListPage } from '../components/list-page.tsx';
import { Page } from '../components/page.tsx';
import { Question } from '../components/question.tsx';
import { useKeypress } from '../hooks/use-keypress.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useNotices } from '../hooks/use-notices.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';

const MAX_CLUE_LENGTH = 120;

/** Asks for a secret word, then its clue, then how it is to reach the friend. */
export function SecretScreen(): ReactNode {
  const { modes, challenge: say } = useText();
  const { push } = useNavigation();

  function onAnswer(typed: string): string | undefined {
    const checked = checkAnswer(typed);
    if (!('answer' in checked)) return say.unplayable;
    push(<ClueScreen answer={checked.answer} />);
    return undefined;
  }

  return <Question title={modes.challenge.label} question={say.askSecret} isHidden onAnswer={onAnswer} />;
}

function ClueScreen({ answer }: { readonly answer: string }): ReactNode {
  const { modes, challenge: say } = useText();
  const { push } = useNavigation();
  const { lang, accents, limit } = usePlayer().settings;

  function onAnswer(clue: string): undefined {
    push(<DeliveryScreen challenge={{ answer, clue: tidyText(clue), lang, accents, limit }} />);
  }

  return (
    <Question title={modes.challenge.label} question={say.askClue} maxLength={MAX_CLUE_LENGTH} onAnswer={onAnswer} />
  );
}

function DeliveryScreen({ challenge }: { readonly challenge: Challenge }): ReactNode {
  const { modes, menu, challenge: say } = useText();
  const { player } = usePlayer();
  const { push, play } = useNavigation();
  const { keep, leave } = useTerminal();

  function handOver(): void {
    const match = player.games.start('challenge', challenge);
    if (match) play(match);
  }

  function makeCode(): void {
    const command = challengeCommand(challenge);
    keep(command);
    push(<CommandScreen command={command} />);
  }

  const rows = [
    { label: say.handOver, onEnter: handOver },
    { label: say.makeCode, onEnter: makeCode },
    { label: menu.leave, onEnter: leave },
  ];
  return <ListPage title={modes.challenge.label} rows={rows} />;
}

function CommandScreen({ command }: { readonly command: string }): ReactNode {
  const { modes, keys, notices, challenge: say } = useText();
  const { paint } = useTheme();
  const { copy } = useTerminal();
  const { notify } = useNotices();
  useKeypress((key) => {
    if (!isCharacter(key, 'c')) return;
    copy(command);
    notify(notices.copied);
  });
  const lines = [say.send, '', paint.strong(command), '', paint.quiet(say.staysOnScreen)];
  return <Page title={modes.challenge.label} content={() => lines} hints={[['c', keys.copy]]} />;
}

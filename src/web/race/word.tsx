import type { VNode } from 'preact';
import { lettersFor } from '../../core/letters/letters.ts';
import { describeTurn } from '../../games/hangman/narration.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { isLastLife } from '../../games/hangman/rules/view.ts';
import type { RaceView } from '../../games/race/types.ts';
import { spokenBoard } from '../../text/speech.ts';
import { Board } from '../components/board.tsx';
import { Confetti } from '../components/confetti.tsx';
import { Keyboard } from '../components/keyboard.tsx';
import { type Note, Notes } from '../components/notes.tsx';
import { Panel } from '../components/panel.tsx';
import { Solver } from '../components/solver.tsx';
import { isCharacter, useKeypress } from '../hooks/use-keypress.ts';
import { text } from '../text.ts';
import { Lives } from './lives.tsx';
import { Scene } from './scene.tsx';
import { outcomeOf } from './standings.tsx';
import { type Send, useGuessing } from './use-guessing.ts';

interface Props {
  readonly view: RaceView;
  readonly word: HangmanView;
  readonly send: Send;
  readonly header: VNode;
}

/** One word of a race, on the player's own board. */
export function Word({ view, word, send, header }: Props): VNode {
  const say = text.page;
  const letters = lettersFor(word);
  const keys = word.keyboard.flat();
  const isPlaying = view.moves.length > 0;
  const guessing = useGuessing(word, send);
  const solution = isPlaying ? guessing.solution : undefined;
  const turn = word.turns.at(-1);
  const fresh = word.tiles.flatMap((tile, place) =>
    isPlaying && tile && turn?.outcome === 'hit' && letters.keys(tile).includes(turn.text) ? place : [],
  );
  const hasClue = view.moves.includes('clue');
  const askForClue = (): void => void (hasClue && send({ type: 'clue' }));

  useKeypress((key) => {
    if (!isPlaying) return false;
    if (key === 'Escape') guessing.setSolving(false);
    else if (solution) return false;
    else if (key === 'Enter') guessing.setSolving(true);
    else if (key === '?') askForClue();
    else if (isCharacter(key)) guessing.press(key);
    else return false;
    return true;
  });

  const remark = solution?.remark || guessing.remark;
  const news: Note | undefined = remark
    ? { text: remark, tone: solution?.isHeld ? 'warning' : 'strong' }
    : turn && { text: describeTurn(turn, letters, text), tone: turn.outcome === 'hit' ? 'good' : 'bad' };
  const clueButton = hasClue && (
    <button type="button" onClick={askForClue}>
      {say.clue}
    </button>
  );

  return (
    <main class="stage race" data-solving={solution ? '' : undefined}>
      {header}
      <Scene lives={word.lives} most={word.limit + 1} status={word.status}>
        <Lives word={word} />
      </Scene>
      <section class="puzzle">
        {view.category && <h2 class="category">{view.category}</h2>}
        <Board
          tiles={word.tiles}
          letters={letters}
          direction={word.direction}
          fresh={fresh}
          solving={solution?.solving}
        />
      </section>
      <Notes
        notes={[
          { text: word.clue && text.hangman.clue(word.clue), tone: 'accent' },
          isPlaying
            ? (news ?? { text: text.hangman.prompt, tone: 'quiet' })
            : { text: outcomeOf(view.you), tone: 'spoken' },
          { text: spokenBoard(word.tiles, letters.upper, text), tone: 'spoken' },
          { text: isLastLife(word) ? text.hangman.lastChance : text.hangman.lives(word.lives), tone: 'spoken' },
        ]}
      />
      {!isPlaying ? (
        <section class="waiting">
          <h2 class={word.status === 'won' ? 'good' : 'bad'}>{outcomeOf(view.you)}</h2>
          <p>{say.waitForOthers}</p>
          <progress value={view.done} max={view.total} aria-label={say.done(view.done, view.total)} />
          <p class="quiet">{say.done(view.done, view.total)}</p>
        </section>
      ) : solution ? (
        <Solver solution={solution} keys={keys} rules={word} label={text.hangman.promptWord}>
          {keys.length === 0 ? (
            clueButton
          ) : (
            <button type="button" onClick={() => guessing.setSolving(false)}>
              {say.back}
            </button>
          )}
        </Solver>
      ) : (
        <Panel>
          <Keyboard keys={keys} rules={word} stateOf={guessing.stateOf} onPress={guessing.press} />
          <div class="row">
            {clueButton}
            <button type="button" class="primary" onClick={() => guessing.setSolving(true)}>
              {text.hangman.promptWord}
            </button>
          </div>
        </Panel>
      )}
      {word.status === 'won' && <Confetti />}
    </main>
  );
}

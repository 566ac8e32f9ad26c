import type { ComponentChildren, VNode } from 'preact';
import { lettersFor } from '../../core/letters/letters.ts';
import { offered } from '../../core/presenter.ts';
import { isLastLife } from '../../games/hangman/rules/board.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { clueNote, freshPlaces, type WordPresentation } from '../../games/hangman/word-presenter.ts';
import { spokenBoard } from '../../text/speech.ts';
import type { Presented } from '../hooks.ts';
import { text } from '../text.ts';
import { Board } from './board.tsx';
import { ActionButton, actionNamed, Keyboard, Panel, Solver } from './controls.tsx';
import { Confetti, Scene } from './decorations.tsx';
import { Notes } from './frames.tsx';

export interface WordProps extends Presented<WordPresentation> {
  readonly header: VNode;
  /** Shown once the word is over, in a game where nobody else is still guessing it. */
  readonly answer?: string | null;
  /** Takes the place of the controls once the player can guess no more. */
  readonly children?: ComponentChildren;
}

/** One word on the player's own board. */
export function Word({ shown, press, header, answer, children }: WordProps): VNode {
  const { word, prompt, entry } = shown;
  const say = text.hangman;
  const letters = lettersFor(word);
  const keys = word.keyboard.flat();
  const isTyping = prompt && entry !== 'instant';
  const clue = <ActionButton action={actionNamed(shown, 'help')} press={press} />;
  const notes = prompt || answer ? shown.notes : offered(clueNote(word.clue, text));
  const isUnstarted = prompt && word.turns.length === 0 && notes.every(({ isExtra }) => isExtra);
  const lives = isLastLife(word) ? say.lastChance : say.lives(word.lives);
  const spoken = [shown.ending?.verdict ?? '', spokenBoard(word.tiles, letters.upper, text), lives];
  return (
    <main class={`stage column word ${isTyping ? 'solving' : ''}`} data-gentle={word.isGentle}>
      {header}
      <Scene lives={word.lives} most={word.limit + 1} status={word.status} isGentle={word.isGentle}>
        <Lives word={word} />
      </Scene>
      <section class="puzzle column">
        {word.category && <h2 class="category bright pill fine">{word.category}</h2>}
        <Board
          tiles={word.tiles}
          letters={letters}
          direction={word.direction}
          answer={answer ? letters.tiles(answer) : undefined}
          fresh={freshPlaces(word)}
          solving={shown.solving}
        />
      </section>
      <Notes notes={isUnstarted ? [{ text: say.prompt, tone: 'quiet' }] : notes} spoken={spoken} />
      {!prompt ? (
        children
      ) : isTyping ? (
        <Solver prompt={prompt} keys={keys} rules={word} label={say.promptWord} press={press}>
          {entry === 'word' ? <ActionButton action={actionNamed(shown, 'back')} press={press} /> : clue}
        </Solver>
      ) : (
        <Panel>
          <Keyboard keys={keys} rules={word} stateOf={(key) => shown.keyStates.get(key)} press={press} />
          <div class="row">
            {clue}
            <ActionButton action={actionNamed(shown, 'word')} class="primary" press={press} />
          </div>
        </Panel>
      )}
      {word.status === 'won' && <Confetti />}
    </main>
  );
}

const MOST_HEARTS = 10;

function Lives({ word: { lives, limit, mistakes, isGentle } }: { readonly word: HangmanView }): VNode {
  const hearts = limit < MOST_HEARTS ? '♥'.repeat(lives) + '♡'.repeat(limit + 1 - lives) : '♥';
  return (
    <p class="lives rounded fine">
      {/* The selector keeps a heart from turning into an emoji. */}
      <span aria-hidden="true">{hearts.replaceAll('♥', '♥\ufe0e')}</span>
      <b>{text.hangman.lives(lives)}</b>
      {!isGentle && <small>{text.hangman.mistakes(mistakes)}</small>}
    </p>
  );
}

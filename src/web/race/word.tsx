import type { ComponentChildren, VNode } from 'preact';
import { lettersFor } from '../../core/letters/letters.ts';
import { offered } from '../../core/presenter.ts';
import { isLastLife } from '../../games/hangman/rules/board.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { clueNote, freshPlaces, type WordPresentation } from '../../games/hangman/word-presenter.ts';
import { spokenBoard } from '../../text/speech.ts';
import { ActionButton, actionNamed } from '../components/action-button.tsx';
import { Board } from '../components/board.tsx';
import { Confetti } from '../components/decorations.tsx';
import { Panel } from '../components/frames.tsx';
import { Keyboard } from '../components/keyboard.tsx';
import { Notes } from '../components/notes.tsx';
import { Solver } from '../components/solver.tsx';
import type { Presented } from '../hooks/use-presenter.ts';
import { text } from '../text.ts';
import { Scene } from './scene.tsx';

interface Props extends Presented<WordPresentation> {
  readonly header: VNode;
  /** Takes the place of the controls once the player can guess no more. */
  readonly children: ComponentChildren;
}

/** One word on the player's own board. */
export function Word({ shown, press, header, children }: Props): VNode {
  const { word, prompt, entry } = shown;
  const say = text.hangman;
  const letters = lettersFor(word);
  const keys = word.keyboard.flat();
  const isTyping = prompt && entry !== 'instant';
  const clue = <ActionButton action={actionNamed(shown, 'help')} press={press} />;
  const notes = prompt ? shown.notes : offered(clueNote(word.clue, text));
  return (
    <main class="stage race" data-solving={isTyping ? '' : undefined}>
      {header}
      <Scene lives={word.lives} most={word.limit + 1} status={word.status}>
        <Lives word={word} />
      </Scene>
      <section class="puzzle">
        {word.category && <h2 class="category">{word.category}</h2>}
        <Board
          tiles={word.tiles}
          letters={letters}
          direction={word.direction}
          fresh={freshPlaces(word)}
          solving={shown.solving}
        />
      </section>
      <Notes
        notes={
          prompt && word.turns.length === 0 && notes.every(({ isExtra }) => isExtra)
            ? [{ text: say.prompt, tone: 'quiet' }]
            : notes
        }
        spoken={[
          shown.ending?.verdict ?? '',
          spokenBoard(word.tiles, letters.upper, text),
          isLastLife(word) ? say.lastChance : say.lives(word.lives),
        ]}
      />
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

function Lives({ word: { lives, limit, mistakes } }: { readonly word: HangmanView }): VNode {
  const hearts = limit < MOST_HEARTS ? '♥'.repeat(lives) + '♡'.repeat(limit + 1 - lives) : '♥';
  return (
    <p class="lives">
      {/* The selector keeps a heart from turning into an emoji. */}
      <span aria-hidden="true">{hearts.replaceAll('♥', '♥\ufe0e')}</span>
      <b>{text.hangman.lives(lives)}</b>
      <small>{text.hangman.mistakes(mistakes)}</small>
    </p>
  );
}

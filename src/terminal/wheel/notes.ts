import { hostRemark, turnPrompt } from '../../games/wheel/narration.ts';
import { botRemark, describeStep } from '../../games/wheel/step-narration.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import type { Note } from '../components/notes.tsx';
import type { Scene } from './beats.ts';

/** What has happened on this board and what the host has to add, in rising order of importance. */
export function notesOn({ view, told, upcoming, gamble }: Scene, text: Catalogue): Note[] {
  const sentences = told.map((step) => (step.event.type === 'clue' ? '' : describeStep(step, text))).filter(Boolean);
  const isUnplayed = view.round === 0 && view.wedgeIndex === null && !view.tossUp;
  const latest = sentences.pop() ?? (isUnplayed ? text.wheel.aboutRules[view.rules] : '');
  const clue: Note = { text: view.clue && !upcoming ? text.hangman.clue(view.clue) : '', tone: 'accent' };
  // A bot's remark stays until the next thing is told. On a gamble it comes before the outcome.
  const spoken = gamble ?? told.findLast((step) => describeStep(step, text) !== '');
  const remark = spoken && (gamble || spoken.event.type !== 'mystery-turned') ? botRemark(spoken, text) : '';
  const isClueNews = told.at(-1)?.event.type === 'clue';
  const notes: (Note | false)[] = [
    ...sentences.map((sentence): Note => ({ text: sentence, tone: 'quiet' })),
    !isClueNews && clue,
    { text: latest, tone: told.length > 0 ? 'plain' : 'quiet' },
    { text: spoken && remark ? text.bots.says(view.seats[spoken.event.seat]?.name ?? '', remark) : '', tone: 'good' },
    { text: hostRemark(view, text), tone: 'accent' },
    // The prompt's row has room for the two choices alone.
    view.mystery !== null &&
      !gamble && { text: turnPrompt(view, view.seats[view.current]?.name ?? '', text), tone: 'accent' },
    isClueNews && clue,
  ];
  return notes.filter((note): note is Note => note && note.text !== '');
}

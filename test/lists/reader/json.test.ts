import { expect, test } from 'vitest';
import { brief, problemOf, read } from './reading.ts';

test.each([
  ['["cat", "a \\"b\\""]', ['cat', 'a "b"']],
  ['[{"id": 1, "Vihje": "Kehrää", "SANA": "kissa", "aihe": null}]', ['kissa/Kehrää']],
  ['[{"name": "cat", "hints": ["Purrs", "Naps"], "category": 3}]', ['cat/Purrs/3']],
  ['[["clue", "word"], ["Purrs", "cat"]]', ['cat/Purrs']],
  ['{"title": "Pets", "pets": ["cat"]}', ['cat']],
  ['{"tags": ["easy"], "data": {"words": ["cat"]}}', ['cat']],
  ['{"Pets": ["cat"], "Food": ["pie"]}', ['cat//Pets', 'pie//Food']],
  ['{"entries": [{"answer": "cat", "clue": null}], "skipped": [{"line": 2, "reason": "control"}]}', ['cat']],
  [
    '{"otter": "swims", "word": "a unit of speech", "heron": "wades"}',
    ['otter/swims', 'word/a unit of speech', 'heron/wades'],
  ],
  ['{"languages": ["Thai", "Urdu"]}', ['Thai', 'Urdu']],
  ['{"name": "Zoo", "subject": "Science", "categories": [{"name": "Pets", "words": ["cat"]}]}', ['cat//Pets']],
  ['{"aa": 1, "aah": 1}', ['aa', 'aah']],
  ['{"1": "cat", "2": "dog"}', ['cat', 'dog']],
  ['{"word": "cat", "hint": "Purrs"}', ['cat/Purrs']],
  ['{"title": "Pets", "words": {"cat": "Purrs", "dog": "Barks"}}', ['cat/Purrs', 'dog/Barks']],
  ['{"Pets": {"cat": "Purrs"}, "Food": {"pie": "Baked"}}', ['cat/Purrs/Pets', 'pie/Baked/Food']],
  ['{"cat": {"clue": "Purrs", "topic": "Pets"}, "pie": {"clue": "Baked"}}', ['cat/Purrs/Pets', 'pie/Baked']],
  [
    '{"cat": [{"definition": "Purrs"}, {"definition": "A jazz fan"}], "pie": [{"definition": "Baked"}]}',
    ['cat/Purrs', 'pie/Baked'],
  ],
  ['{"k1": {"word": "cat", "hint": "Purrs"}, "k2": {"word": "dog", "hint": "Barks"}}', ['cat/Purrs', 'dog/Barks']],
  ['{"Peru": {"capital": "Lima"}, "Chad": {"capital": "Ndjamena"}}', ['Peru/Lima', 'Chad/Ndjamena']],
  ['[{"cat": "Purrs"}, {"dog": "Barks"}]', ['cat/Purrs', 'dog/Barks']],
  ['[{"animal": "cat"}, {"animal": "dog"}]', ['cat', 'dog']],
  ['[{"en": "cat", "es": "gato"}, {"en": "dog", "es": "perro"}]', ['cat/gato', 'dog/perro']],
  ['{"description": "Some animals", "source": "a zoo", "animals": ["cat", "dog"]}', ['cat', 'dog']],
  [
    '{"categories": [{"name": "Pets", "description": "At home", "words": ["cat"]}, {"name": "Food", "words": ["pie"]}]}',
    ['cat//Pets', 'pie//Food'],
  ],
  ['[{"category": "Pets", "items": [{"word": "cat", "hint": "Purrs"}]}]', ['cat/Purrs/Pets']],
  ['[{"category": "Pets", "hint": "At home", "words": ["cat", "dog"]}]', ['cat//Pets', 'dog//Pets']],
  ['{"categories": {"Pets": ["cat"], "Food": ["pie"]}}', ['cat//Pets', 'pie//Food']],
  [
    '{"Pets": {"easy": ["cat"], "hard": ["gecko"]}, "Food": {"easy": ["pie"]}}',
    ['cat//easy', 'gecko//hard', 'pie//Food'],
  ],
  ['{"Pets": [{"word": "cat", "hint": "Purrs"}], "Food": [{"word": "pie"}]}', ['cat/Purrs/Pets', 'pie//Food']],
  [
    '{"Pets": [{"name": "cat", "hint": "Purrs"}], "Food": [{"name": "pie", "hint": "Baked"}]}',
    ['cat/Purrs/Pets', 'pie/Baked/Food'],
  ],
  ['{"3": ["cat"], "4": ["goat"]}', ['cat', 'goat']],
  ['{"a": ["ant"], "b": ["bee"]}', ['ant', 'bee']],
  ['{"words": ["cat", "dog"], "clues": ["Purrs", "Barks"]}', ['cat/Purrs', 'dog/Barks']],
  [
    '[{"word": "cat", "synonyms": ["puss"], "meanings": [{"partOfSpeech": "noun", "definitions": [{"definition": "Purrs"}]}]}]',
    ['cat/Purrs'],
  ],
  ['[{"id": 1, "fields": {"front": "cat", "back": "gato"}}]', ['cat/gato']],
  ['[{"quote": "Time flies", "author": "Virgil"}]', ['Time flies/Virgil']],
  ['[["cat", 912], ["dog", 455]]', ['cat', 'dog']],
  [
    '{"results": [{"type": "multiple", "question": "Who&#039;s &quot;it&quot;?", "correct_answer": "caf&eacute;", "incorrect_answers": ["x"]}]}',
    ['café/Who\'s "it"?'],
  ],
  ['[{"question": "Barks?", "choices": ["cat", "dog"], "correctIndex": 2}]', ['dog/Barks?']],
  ['[{"question": "Barks?", "A": "cat", "B": "dog", "answer": "B"}]', ['dog/Barks?']],
  ['[{"question": "Barks?", "answers": {"a": "cat", "b": "dog"}, "correctAnswer": "b"}]', ['dog/Barks?']],
  [
    '[{"question": "Barks?", "answers": [{"text": "cat", "correct": false}, {"text": "dog", "correct": true}]}]',
    ['dog/Barks?'],
  ],
  ['{"word": "cat"}\n{"word": "dog"}\n', ['cat', 'dog']],
  ['[\n// pets\n"cat",\n"dog",\n]', ['cat', 'dog']],
  ["export const words = [\n  'cat', // a pet\n  'dog',\n];\n", ['cat', 'dog']],
  ['WORDS = [\'cat\', "dog"]\n', ['cat', 'dog']],
])('reads %s from a pipe', (text, entries) => {
  expect(brief(read(text, '/dev/stdin'))).toEqual(entries);
});

test('gives the line where each skipped item starts', () => {
  const text = '{\n"words": [\n"cat", 7,\n{\n"word": "a_b",\n"hints": ["x", "y"]\n},\nnull,\n{"clue": "Orphan"}\n]}';
  expect(read(text, 'a.json').skipped).toEqual([
    { line: 3, reason: 'no-letter' },
    { line: 4, reason: 'underscore' },
    { line: 9, reason: 'no-letter' },
  ]);
});

test.each([
  ['[\n"cat"\n"dog"\n]', { type: 'broken', format: 'JSON', line: 3 }],
  ['[\n"cat",\ndog,\n"fox"\n]', { type: 'broken', format: 'JSON', line: 3 }],
  ['[\n"cat",\n', { type: 'broken', format: 'JSON', line: 2 }],
  ['"cat"', { type: 'not-a-list' }],
  ['{"1": [2, 3], "4": [5]}', { type: 'nothing-playable', line: 1, reason: 'no-letter' }],
  ['['.repeat(100_000), { type: 'not-a-list' }],
  ['[]', { type: 'empty' }],
])('refuses case %#', (text, problem) => {
  expect(problemOf(() => read(text, 'a.json'))).toEqual(problem);
});

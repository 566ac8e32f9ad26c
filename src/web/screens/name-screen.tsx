import type { VNode } from 'preact';
import { Question } from '../components/question.tsx';
import { recall, remember } from '../storage.ts';
import { text } from '../text.ts';

interface Props {
  readonly complaint: string;
  onName(name: string): void;
}

export function NameScreen({ complaint, onName }: Props): VNode {
  return (
    <Question
      label={text.page.askName}
      about={text.page.aboutName}
      complaint={complaint}
      field={{ defaultValue: recall('name') ?? '', autocomplete: 'off', autocapitalize: 'words' }}
      onAnswer={(name) => {
        remember('name', name);
        onName(name);
      }}
    />
  );
}

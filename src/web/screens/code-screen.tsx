import type { VNode } from 'preact';
import { CODE_LENGTH } from '../../room/address.ts';
import { Question } from '../components/question.tsx';
import { goToRoom, roomAddress } from '../connection.ts';
import { text } from '../text.ts';

export function CodeScreen({ complaint = '' }: { readonly complaint?: string }): VNode {
  return (
    <Question
      label={text.page.askCode}
      about={text.page.aboutCode(CODE_LENGTH)}
      complaint={complaint}
      field={{
        class: 'code',
        defaultValue: roomAddress()?.code ?? '',
        autocomplete: 'off',
        autocapitalize: 'characters',
        pattern: ` *([A-Za-z0-9] *){${CODE_LENGTH}}`,
      }}
      onAnswer={(code) => goToRoom(code.replaceAll(' ', '').toUpperCase())}
    />
  );
}

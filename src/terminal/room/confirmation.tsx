import type { ReactNode } from 'react';
import { ListPage } from '../components/list-page.tsx';
import { useNavigation } from '../hooks/contexts.ts';

interface ConfirmationProps {
  readonly question: string;
  readonly consequence: string;
  readonly no: string;
  readonly yes: string;
  onYes(): void;
}

/** It opens on the harmless answer, so that a second Enter does nothing that cannot be undone. */
export function Confirmation({ question, consequence, no, yes, onYes }: ConfirmationProps): ReactNode {
  const { back } = useNavigation();
  const rows = [
    { label: no, about: consequence, onEnter: back },
    { label: yes, about: consequence, onEnter: onYes },
  ];
  return <ListPage title={question} rows={rows} />;
}

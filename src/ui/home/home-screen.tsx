import type { ReactNode } from 'react';
import { ListPage } from '../components/list-page.tsx';
import { useTerminal } from '../hooks/use-terminal.ts';
import { useText } from '../hooks/use-text.ts';

export function HomeScreen(): ReactNode {
  const { menu } = useText();
  const { leave } = useTerminal();
  return <ListPage title={menu.title} rows={[{ label: menu.leave, onEnter: leave }]} />;
}

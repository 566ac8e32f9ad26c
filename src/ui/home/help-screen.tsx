import type { ReactNode } from 'react';
import { Page } from '../components/page.tsx';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';

export function HelpScreen(): ReactNode {
  const { menu, help } = useText();
  const { paint } = useTheme();
  const lines = help.flatMap(({ title, body }) => ['', paint.strong(paint.accent(title)), body]).slice(1);
  return <Page title={menu.help} content={() => lines} />;
}

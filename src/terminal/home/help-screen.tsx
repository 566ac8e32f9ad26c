import type { ReactNode } from 'react';
import { Page } from '../components/page.tsx';
import { useText } from '../hooks/use-text.ts';
import { useVisit } from '../hooks/use-visit.ts';
import { useTheme } from '../theme/theme.ts';

export function HelpScreen(): ReactNode {
  const { menu, help } = useText();
  const { paint } = useTheme();
  const { isSaving } = useVisit().visit.profile.folder;
  const lines = help
    .flatMap(({ title, body, needsSaving }) => [
      '',
      paint.strong(paint.accent(title)),
      needsSaving && !isSaving ? menu.about.unsaved : body,
    ])
    .slice(1);
  return <Page title={menu.help} content={() => lines} />;
}

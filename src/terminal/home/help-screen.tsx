import type { ReactNode } from 'react';
import { Page } from '../components/page.tsx';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';

export function HelpScreen(): ReactNode {
  const { menu, help } = useText();
  const { paint } = useTheme();
  const { isSaving } = usePlayer().player.profile.folder;
  const lines = help
    .flatMap(({ title, body, needsSaving }) => [
      '',
      paint.strong(paint.accent(title)),
      needsSaving && !isSaving ? menu.about.unsaved : body,
    ])
    .slice(1);
  return <Page title={menu.help} content={() => lines} />;
}

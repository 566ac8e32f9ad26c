import { type ReactNode, useMemo } from 'react';
import { statsReport } from '../../text/reports/stats.ts';
import { Page } from '../components/page.tsx';
import { useText } from '../hooks/use-text.ts';
import { useVisit } from '../hooks/use-visit.ts';
import { useTheme } from '../theme/theme.ts';

export function StatisticsScreen(): ReactNode {
  const text = useText();
  const { paint } = useTheme();
  const { profile } = useVisit().visit;
  const figures = useMemo(() => profile.statistics(), [profile]);
  const content = (width: number): string[] =>
    statsReport(figures, text, width).map((line) => line.replace(/■+/g, paint.accent));
  return <Page title={text.menu.statistics} content={content} />;
}

import { Box } from 'ink';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { addDays, addMonths, dayOfMonth, isDay, today } from '../../core/days.ts';
import {
  againstPar,
  dailyFacts,
  dailyRecordOf,
  gridOf,
  nextWord,
  shareTags,
  shareText,
} from '../../games/hangman/daily.ts';
import { verdict } from '../../games/hangman/narration.ts';
import { languageName } from '../../text/catalogue.ts';
import { capitalised } from '../../text/grammar.ts';
import { wrapped } from '../../text/layout.ts';
import { BigText } from '../components/big-text.tsx';
import { Caption, CentredLines } from '../components/notes.tsx';
import { Stage } from '../components/stage.tsx';
import { useNavigation, usePlayer, useStageSize, useTerminal, useText } from '../hooks/contexts.ts';
import { useKeypress } from '../hooks/use-keypress.ts';
import { useCopy } from '../hooks/use-presenter.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter, type Key } from '../tty/keys.ts';
import { squares } from './looks.ts';
import { fitMonth, Month } from './month.tsx';

const DAY_STEPS: Partial<Record<Key['name'], number>> = { left: -1, right: 1, up: -7, down: 7 };
const PANEL_FROM = 66;

/** The daily words by month. Any day can be opened, to play it or to see how it went. */
export function CalendarScreen({ initial }: { readonly initial?: string }): ReactNode {
  const text = useText();
  const { calendar: say, keys } = text;
  const theme = useTheme();
  const size = useStageSize();
  const { player } = usePlayer();
  const { play, back } = useNavigation();
  const now = useMinute();
  const present = today(now);
  const [day, setDay] = useState(initial ?? present);
  const record = useMemo(() => dailyRecordOf(player), [player]);
  // Midnight turns tomorrow's early game into the real one, so the date is among what this depends on.
  const match = useMemo(() => player.games.start('daily', day) as MatchClient<'hangman'>, [player, day, present]);
  const facts = useMemo(() => dailyFacts(match, player.platform.packs), [match, player]);
  const copy = useCopy();
  const { keep } = useTerminal();
  const { view, isOver, revision } = match.snapshot();

  function share(): void {
    const result = shareText(view, facts, text, theme.isAscii ? 'ascii' : 'drawn');
    copy(result);
    keep(result);
  }

  function moveTo(next: string): void {
    if (isDay(next)) setDay(next);
  }

  const turn = (months: number): void => moveTo(addMonths(day, months));
  useKeypress((key) => {
    const step = DAY_STEPS[key.name];
    if (step) moveTo(addDays(day, step));
    else if (key.name === 'page-up' || key.name === 'scroll-up' || isCharacter(key, '-')) turn(-1);
    else if (key.name === 'page-down' || key.name === 'scroll-down' || isCharacter(key, '+')) turn(1);
    else if (key.name === 'home') setDay(present);
    else if (key.name === 'enter' && !key.isRepeat) play(match);
    else if (isCharacter(key, 'c') && isOver) share();
    else if (key.name === 'escape' || isCharacter(key, 'q')) back();
  });

  function status(): string {
    if (facts.isEarly) return text.daily.early;
    if (isOver) return verdict(view, text);
    const other = record.resultOn(day);
    if (other) return say.playedIn(languageName(other.lang));
    return revision > 0 ? say.begun : say.unplayed;
  }

  const hasPanel = size.width >= PANEL_FROM;
  const panelWidth = Math.max(28, Math.min(44, Math.round(size.width * 0.3)));
  const layout = fitMonth(
    hasPanel ? { ...size, width: size.width - panelWidth - 3 } : { ...size, height: size.height - 1 },
  );
  const { paint } = theme;
  const standing = [text.daily.streak(record.streakOn(present)), nextWord(record, now, text)];
  const grid = gridOf(view).map((row) => squares(row, theme, 3) + ' '.repeat(4 * (5 - row.length)));
  const details = [
    paint.strong(day === present ? say.today : say.date(day)),
    paint.quiet(shareTags(view, facts, text, 'ascii').map(capitalised).join(' · ')),
    ' ',
    facts.isEarly ? paint.warning(status()) : status(),
    againstPar(view, facts, text),
    ...(isOver && size.height >= 16 ? [' ', ...grid] : []),
    ' ',
    ...standing.map(paint.accent),
  ].flatMap((line) => wrapped(line, panelWidth));
  const numberRows = Math.min(size.height > 30 ? 9 : 5, size.height - 16);
  return (
    <Stage
      title={text.menu.daily}
      labels={hasPanel ? [] : [day === present ? '' : day, facts.par !== undefined && text.daily.par(facts.par)]}
      hints={[
        ['enter', isOver ? say.keys.show : say.keys.play],
        isOver && ['c', keys.copy],
        ['+/-', say.keys.month],
        ['↑↓←→', say.keys.day],
        ['esc', keys.back],
      ]}
    >
      <Box columnGap={size.width > 120 ? 6 : 3} alignItems="flex-start">
        <Month
          record={record}
          chosen={day}
          today={present}
          layout={layout}
          onDay={(clicked) => (clicked === day ? play(match) : moveTo(clicked))}
          onTurn={turn}
        />
        {hasPanel && (
          <Box
            flexDirection="column"
            alignItems="center"
            width={panelWidth}
            height={Math.min(size.height, Math.max(layout.height, 22))}
          >
            {numberRows >= 3 && (
              <Box height={numberRows + 1} flexShrink={0}>
                <BigText text={String(dayOfMonth(day))} width={panelWidth} height={numberRows} />
              </Box>
            )}
            <CentredLines lines={details.slice(0, size.height - (numberRows >= 3 ? numberRows + 1 : 0))} />
          </Box>
        )}
      </Box>
      {!hasPanel && (
        <Caption
          text={day === present && isOver ? standing.toReversed().join(' ') : status()}
          tone={facts.isEarly ? 'warning' : 'accent'}
          width={size.width}
          height={Math.min(2, size.height - layout.height)}
        />
      )}
    </Stage>
  );
}

const MINUTE_MS = 60_000;

/** The time, renewed as each minute begins. */
function useMinute(): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    // A time that has gone stale, as under another screen, is due at once.
    const due = (Math.floor(now.getTime() / MINUTE_MS) + 1) * MINUTE_MS;
    const timer = setTimeout(() => setNow(new Date()), Math.max(0, due - Date.now()));
    return () => clearTimeout(timer);
  }, [now]);
  return now;
}

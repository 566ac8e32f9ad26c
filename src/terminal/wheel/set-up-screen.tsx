import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { RULE_SETS } from '../../games/wheel/rules/sets/index.ts';
import { WHEEL_RULES, type WheelRules } from '../../games/wheel/rules/types.ts';
import { clipped, padEnd, widthOf } from '../../text/layout.ts';
import { Caption } from '../components/caption.tsx';
import { Heading, headingHeight } from '../components/heading.tsx';
import { List } from '../components/list.tsx';
import { Stage } from '../components/stage.tsx';
import { useKeypress } from '../hooks/use-keypress.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { useSetUp } from './use-set-up.ts';
import { Wheel } from './wheel.tsx';

const CAPTION_ROWS = 2;
const LIST_WIDTH = 44;
const WHEEL_ROWS = { least: 14, most: 36 } as const;

/** The wheel's set-up. Enter starts the game from any row, except just after a name. */
export function SetUpScreen(): ReactNode {
  const { keys, seats: say, wheel } = useText();
  const { glyphs } = useTheme();
  const { back } = useNavigation();
  const { width, height } = useStageSize();
  const { rows, selected, rules, isNaming } = useSetUp();
  useKeypress((key) => key.name === 'escape' && back());

  const hasGuide = width >= 70 && height >= 18;
  const guideRows = hasGuide ? WHEEL_RULES.length + 1 : 0;
  const headingRows = headingHeight(height - guideRows - CAPTION_ROWS - 24);
  const listRows = Math.min(WHEEL_ROWS.most, height - guideRows - CAPTION_ROWS - headingRows - (hasGuide ? 1 : 0));
  const gap = width > 100 ? 8 : 2;
  const wheelRows = Math.min(listRows, ((width - LIST_WIDTH - gap) >> 1) + 1);
  const row = rows[selected];
  return (
    <Stage
      title={say.title}
      hints={[
        ['enter', isNaming ? keys.next : keys.start],
        row?.onStep && ['←→', keys.change],
        [glyphs.up + glyphs.down, keys.move],
        ['esc', keys.back],
      ]}
    >
      <Heading text={say.title} height={headingRows} />
      <Box height={listRows} alignItems="center" columnGap={gap} marginBottom={hasGuide ? 1 : 0} flexShrink={0}>
        {wheelRows >= WHEEL_ROWS.least && (
          <Wheel
            wedges={RULE_SETS[rules].wedges}
            restsAt={0}
            spinsTo={undefined}
            isLanded={false}
            width={2 * wheelRows - 2}
            height={wheelRows}
          />
        )}
        <List
          rows={rows}
          selected={selected}
          width={Math.min(width, LIST_WIDTH)}
          height={headingRows > 0 ? listRows : Math.min(listRows, rows.length)}
        />
      </Box>
      {hasGuide && <RulesGuide rules={rules} width={width} />}
      <Caption
        text={hasGuide && row?.about === wheel.aboutRules[rules] ? '' : row?.about}
        width={width}
        height={CAPTION_ROWS}
      />
    </Stage>
  );
}

/** Each rule set in a line, with the chosen one ticked. */
function RulesGuide({ rules, width }: { readonly rules: WheelRules; readonly width: number }): ReactNode {
  const { wheel } = useText();
  const { paint, glyphs } = useTheme();
  const nameWidth = Math.max(...WHEEL_RULES.map((name) => widthOf(wheel.rules[name])));
  return (
    <Box flexDirection="column" marginBottom={1} flexShrink={0}>
      {WHEEL_RULES.map((name) => {
        const mark = name === rules ? glyphs.bullet : glyphs.ring;
        const line = clipped(`${mark} ${padEnd(wheel.rules[name], nameWidth)}  ${wheel.aboutRules[name]}`, width);
        return <Text key={name}>{paint[name === rules ? 'accent' : 'quiet'](line)}</Text>;
      })}
    </Box>
  );
}

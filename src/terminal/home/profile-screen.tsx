import { type ReactNode, useMemo } from 'react';
import { MAX_NAME_LENGTH } from '../../games/wheel/seats.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { DEFAULT_PROFILE, profileNames } from '../../player/profile.ts';
import { ListPage } from '../components/list-page.tsx';
import { Question } from '../components/question.tsx';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';

export function ProfileScreen(): ReactNode {
  const { profiles: say } = useText();
  const { player, switchProfile } = usePlayer();
  const { push, back, resetToHome } = useNavigation();
  const { profile } = player;
  // With saving off, the present profile is in no folder.
  const names = useMemo(
    () => [...new Set([DEFAULT_PROFILE, ...profileNames(profile.options.home), profile.name])],
    [profile],
  );

  /** The game beneath is the last person's, so it closes. */
  function become(name: string): undefined {
    switchProfile(name);
    resetToHome();
  }

  function askName(): void {
    const onAnswer = (typed: string): string | undefined => (tidyText(typed) ? become(tidyText(typed)) : say.noName);
    push(<Question title={say.add} question={say.askName} maxLength={MAX_NAME_LENGTH} onAnswer={onAnswer} />);
  }

  const rows = names.map((name) => ({
    label: name === DEFAULT_PROFILE ? say.default : name,
    value: name === profile.name ? say.current : undefined,
    onEnter: name === profile.name ? back : () => become(name),
  }));
  return (
    <ListPage
      title={say.title}
      rows={[...rows, { label: say.add, onEnter: askName }]}
      initial={names.indexOf(profile.name)}
    />
  );
}

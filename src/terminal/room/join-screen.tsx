import type { ReactNode } from 'react';
import { parseSentAddress } from '../../room/address.ts';
import { joinRoom } from '../../room/terminal-guest.ts';
import { Question } from '../components/question.tsx';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { GuestScreen } from './guest-screen.tsx';

const MAX_ADDRESS_LENGTH = 300;

export function JoinScreen(): ReactNode {
  const say = useText().roomStage;
  const { folder } = usePlayer().player.profile;
  const { reset } = useNavigation();

  function onAnswer(typed: string): string | undefined {
    const address = parseSentAddress(typed);
    if (!address) return say.notAnAddress;
    reset(<GuestScreen guest={joinRoom(address, undefined, folder)} isFromHome />);
    return undefined;
  }

  return <Question title={say.join} question={say.askAddress} maxLength={MAX_ADDRESS_LENGTH} onAnswer={onAnswer} />;
}

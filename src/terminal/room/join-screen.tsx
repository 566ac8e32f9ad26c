import type { ReactNode } from 'react';
import { parseSentAddress } from '../../room/address.ts';
import { needsName } from '../../room/guest.ts';
import { joinRoom } from '../../room/terminal-guest.ts';
import { Question } from '../components/question.tsx';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { GuestScreen } from './guest-screen.tsx';

const MAX_ADDRESS_LENGTH = 300;
/** An address that is turned away this soon stays in its field. A slower room is waited for on the next screen. */
const QUICK_ANSWER_MS = 1500;

export function JoinScreen(): ReactNode {
  const { roomStage: say, room } = useText();
  const { folder } = usePlayer().player.profile;
  const { reset } = useNavigation();

  async function onAnswer(typed: string): Promise<string | undefined> {
    const address = parseSentAddress(typed);
    if (!address) return say.notAnAddress;
    const guest = joinRoom(address, undefined, folder);
    await Promise.race([guest.settled(), new Promise((resolve) => setTimeout(resolve, QUICK_ANSWER_MS))]);
    const { problem } = guest.state();
    if (problem && !needsName(problem)) return room.problems[problem];
    reset(<GuestScreen guest={guest} isFromHome />);
    return undefined;
  }

  return <Question title={say.join} question={say.askAddress} maxLength={MAX_ADDRESS_LENGTH} onAnswer={onAnswer} />;
}

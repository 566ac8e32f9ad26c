import { useNavigation, useTerminal } from '../hooks/contexts.ts';

export interface RoomOrigin {
  /** Whether the room was opened or joined from the home screen, and not by a command. */
  readonly isFromHome?: boolean;
}

/** Goes back to where the room was entered from: the home screen, or the shell. */
export function useWayOut({ isFromHome }: RoomOrigin): () => void {
  const { resetToHome } = useNavigation();
  const { leave } = useTerminal();
  return isFromHome ? resetToHome : leave;
}

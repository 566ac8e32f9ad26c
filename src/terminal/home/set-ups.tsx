import type { ReactElement } from 'react';
import type { ModeName } from '../../games/index.ts';

/** The screens of the modes that must ask something before they deal. Any other mode starts at once. */
const SET_UPS: Partial<Record<ModeName, () => Promise<ReactElement>>> = {
  daily: () => import('../daily/calendar-screen.tsx').then(({ CalendarScreen }) => <CalendarScreen />),
  challenge: () => import('./secret-screen.tsx').then(({ SecretScreen }) => <SecretScreen />),
  quiz: () => import('../quiz/file-screen.tsx').then(({ FileScreen }) => <FileScreen />),
  wheel: () => import('../wheel/set-up-screen.tsx').then(({ SetUpScreen }) => <SetUpScreen />),
};

export async function roomSetUpScreen(): Promise<ReactElement> {
  const { RoomSetUpScreen } = await import('../room/set-up-screen.tsx');
  return <RoomSetUpScreen />;
}

export function setUpScreen(mode: ModeName): Promise<ReactElement> | undefined {
  return SET_UPS[mode]?.();
}

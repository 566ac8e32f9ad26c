import type { ComponentType, ReactElement } from 'react';
import type { MatchClient } from '../core/client.ts';
import type { GameName } from '../games/index.ts';
import type { Opening } from '../player/player.ts';
import type { RoomOpening } from '../room/host.ts';

type GameScreen<Name extends GameName> = ComponentType<{ readonly match: MatchClient<Name> }>;

/** Each game's screen. A run loads only the screens that it shows. */
const GAME_SCREENS: { readonly [Name in GameName]: () => Promise<GameScreen<Name>> } = {
  hangman: async () => (await import('./hangman/hangman-screen.tsx')).HangmanScreen,
  climb: async () => (await import('./climb/climb-screen.tsx')).ClimbScreen,
  quiz: async () => (await import('./quiz/quiz-screen.tsx')).QuizScreen,
  learn: async () => (await import('./learn/learn-screen.tsx')).LearnScreen,
  wheel: async () => (await import('./wheel/wheel-screen.tsx')).WheelScreen,
  race: async () => (await import('./race/race-screen.tsx')).RaceScreen,
};

export async function gameRoute<Name extends GameName>(match: MatchClient<Name>): Promise<ReactElement> {
  const Screen = (await GAME_SCREENS[match.game]()) as GameScreen<Name>;
  return <Screen match={match} />;
}

export async function homeRoute(): Promise<ReactElement> {
  const { MenuScreen } = await import('./menus/menu-screen.tsx');
  return <MenuScreen />;
}

export async function openingRoute(opening: Opening | RoomOpening, isFromHome = false): Promise<ReactElement> {
  if (opening.type === 'host') {
    const { HostScreen } = await import('./room/room-screens.tsx');
    return <HostScreen host={opening.host} isFromHome={isFromHome} />;
  }
  if (opening.type === 'guest') {
    const { GuestScreen } = await import('./room/room-screens.tsx');
    return <GuestScreen guest={opening.guest} isFromHome={isFromHome} />;
  }
  if ('match' in opening) return gameRoute<GameName>(opening.match);
  const { MenuScreen } = await import('./menus/menu-screen.tsx');
  return <MenuScreen first={opening.menu} />;
}

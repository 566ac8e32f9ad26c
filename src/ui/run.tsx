import { useWindowSize } from 'ink';
import { type ReactNode, useReducer, useState } from 'react';
import type { Lobby, Opening } from '../session/lobby.ts';
import { catalogueFor } from '../text/catalogue.ts';
import { farewell } from '../text/notices.ts';
import { Window } from './components/window.tsx';
import { type DisplayFlags, showFullScreen } from './full-screen.ts';
import { useIsAnimated } from './hooks/use-elapsed.ts';
import { useKeypress } from './hooks/use-keypress.ts';
import { useTerminal } from './hooks/use-terminal.ts';
import { openApp } from './open-app.ts';

function Screens({ lobby, opening }: { readonly lobby: Lobby; readonly opening: Opening }): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { leave } = useTerminal();
  const isAnimated = useIsAnimated();
  const [app] = useState(() => openApp(lobby, opening, { isAnimated, redraw, leave }));
  useKeypress((key) => {
    app.onKey(key);
    redraw();
  });
  return <Window app={app} {...useWindowSize()} />;
}

/** Runs the Ink screen until the player leaves. */
export function runScreen(lobby: Lobby, opening: Opening, flags: DisplayFlags): Promise<void> {
  return showFullScreen(<Screens lobby={lobby} opening={opening} />, flags, () =>
    farewell(lobby.visit, catalogueFor(lobby.choices.lang)),
  );
}

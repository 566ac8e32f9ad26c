import { render } from 'preact';
import { isBounce } from '../core/draft.ts';
import { App } from './app.tsx';
import { connect, roomAddress } from './connection.ts';
import { CodeScreen } from './screens/code-screen.tsx';

// A held or bounced Enter would press one button after another, as each takes the focus.
let enteredAt = Number.NEGATIVE_INFINITY;
addEventListener('keydown', (event) => {
  const isEnter = event.key === 'Enter';
  if (isEnter && !(event.target instanceof HTMLInputElement) && isBounce(enteredAt, event.timeStamp))
    event.preventDefault();
  enteredAt = isEnter ? event.timeStamp : Number.NEGATIVE_INFINITY;
});

const address = roomAddress();
render(address ? <App guest={connect(address)} /> : <CodeScreen />, document.getElementById('app') as HTMLElement);

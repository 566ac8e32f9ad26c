import { render } from 'preact';
import { App } from './app.tsx';
import { connect, roomAddress } from './connection.ts';
import { CodeScreen } from './screens/code-screen.tsx';

// A held Enter would press one button after another.
addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());

const address = roomAddress();
render(address ? <App guest={connect(address)} /> : <CodeScreen />, document.getElementById('app') as HTMLElement);

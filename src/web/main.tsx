import { App } from './app.tsx';
import { mount } from './components/frames.tsx';
import { connect, roomAddress } from './connection.ts';
import { CodeScreen } from './screens/code-screen.tsx';

const address = roomAddress();
mount(address ? <App guest={connect(address)} /> : <CodeScreen />);

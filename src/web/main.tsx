import { App, CodeScreen } from './app.tsx';
import { mount } from './components/frames.tsx';
import { connect, roomAddress } from './connection.ts';

const address = roomAddress();
mount(address ? <App guest={connect(address)} /> : <CodeScreen />);
